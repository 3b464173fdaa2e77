import { Button, Spinner } from '@lectern/theme';
import { useEffect, useId, useMemo, useState } from 'react';
import type { Operation } from '../../model/operations.ts';
import { responsesOf } from '../../sandbox/responses.ts';
import { credentialsOf } from '../../sandbox/credentials.ts';
import { ConnectionFields } from './ConnectionFields.tsx';
import { DocumentedResponses } from './DocumentedResponses.tsx';
import { useTryItLabels } from './useTryItLabels.ts';
import * as styles from './OperationPanel.css.ts';
import { Reply } from './Reply.tsx';
import { SwaggerPart } from './SwaggerPart.tsx';
import { keyOf, useSwagger } from './system.ts';
import { useConnection } from './useConnection.ts';
import { useExchange } from './useExchange.ts';

/** The first line of some Markdown, as plain text. */
const gist = (markdown: unknown) =>
  typeof markdown === 'string'
    ? markdown
        .trim()
        .replace(/\n.*/s, '')
        .replace(/[`*]|\]\([^)]*\)|\[/g, '')
    : '';

/** One operation's form, and beside it the reply. */
export function OperationPanel({
  operation,
  showsResponses,
}: {
  operation: Operation;
  showsResponses?: boolean;
}) {
  const labels = useTryItLabels();
  const { system, description, servers } = useSwagger();
  const [path, method] = keyOf(operation);
  const responses = [...responsesOf(description, operation)];
  const id = useId();
  const connection = useConnection(servers.map(({ url }) => url));
  const { exchange, send } = useExchange(operation, connection);
  const [respondWith, setRespondWith] = useState('');

  const pathMethod = useMemo(() => [path, method], [path, method]);
  const specPath = useMemo(() => system.Im.List(['paths', path, method]), [system.Im, path, method]);
  const prepared = system.specSelectors.specResolvedSubtree(['paths', path, method]);
  // After any change of state, since Swagger UI forgets what it has resolved each time that it reads its description.
  useEffect(() => {
    if (!prepared) system.specActions.requestResolvedSubtree(['paths', path, method]);
  }, [prepared, system, path, method]);
  if (!prepared) return <Spinner className={styles.waiting} />;

  return (
    <div className={styles.panel}>
      <form
        className={styles.columns}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          // A portal's events would reach a form around the button.
          event.stopPropagation();
          void send(respondWith);
        }}
      >
        <div className={styles.request}>
          <ConnectionFields connection={connection} requirements={credentialsOf(description, operation)} />
          <SwaggerPart
            part="parameters"
            operation={prepared}
            parameters={prepared.get('parameters')}
            specPath={specPath.push('parameters')}
            pathMethod={pathMethod}
            onChangeKey={pathMethod}
            tryItOutEnabled
          />
        </div>
        <div className={styles.outcome}>
          <div className={styles.actions}>
            {!connection.server && responses.length > 0 && (
              <div>
                <label htmlFor={id}>{labels.tryItRespondWith}</label>
                <select id={id} value={respondWith} onChange={({ target }) => setRespondWith(target.value)}>
                  <option value="">{labels.tryItAutomatic}</option>
                  {responses.map(([status, response]) => (
                    <option key={status} value={status}>
                      {status} {gist(response.description)}
                    </option>
                  ))}
                </select>
              </div>
            )}
            <Button type="submit">{connection.server ? labels.tryItSendLive : labels.tryItSend}</Button>
          </div>
          <Reply exchange={exchange} />
        </div>
      </form>
      {showsResponses && (
        <DocumentedResponses operation={operation} prepared={prepared} specPath={specPath} />
      )}
    </div>
  );
}
