import { Button, Spinner } from '@lectern/theme';
import { useEffect, useId, useMemo, useRef, useState, type MouseEvent } from 'react';
import { responsesOf, serverUrl, type Operation } from '../../model/operations.ts';
import { credentialsOf } from '../../sandbox/credentials.ts';
import { idFieldsOf } from '../../sandbox/offers.ts';
import { ConnectionFields } from './ConnectionFields.tsx';
import { CurlPreview } from './CurlPreview.tsx';
import { formValues } from './formValues.ts';
import { IdFieldsContext } from './IdOffers.tsx';
import { useKnown } from './sandboxStorage.ts';
import { DocumentedResponses } from './DocumentedResponses.tsx';
import { useTranslatedPhrases } from './useTranslatedPhrases.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import * as styles from './OperationPanel.css.ts';
import { Reply } from './Reply.tsx';
import { SwaggerPart } from './SwaggerPart.tsx';
import { keyOf, useSwagger } from './system.ts';
import { useConnection } from './useConnection.ts';
import { useExchange } from './useExchange.ts';

/** The first line of some Markdown, as plain text. */
const firstLineOf = (markdown: unknown) =>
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
  const translatePhrases = useTranslatedPhrases();
  const { system, description, descriptionUrl, servers, sandbox } = useSwagger();
  const [path, method] = keyOf(operation);
  const responses = [...responsesOf(description, operation)];
  const id = useId();
  const connection = useConnection(servers);
  const { exchange, send, cancel, reset } = useExchange(operation, connection);
  const known = useKnown(descriptionUrl, connection.server);
  const sendButton = useRef<HTMLButtonElement>(null);
  const [respondWith, setRespondWith] = useState('');

  const pathMethod = useMemo(() => [path, method], [path, method]);
  const specPath = useMemo(() => system.Im.List(['paths', path, method]), [system.Im, path, method]);
  const prepared = system.specSelectors.specResolvedSubtree(['paths', path, method]);
  // Swagger UI forgets what it has resolved each time that it reads its description, so this may run again.
  useEffect(() => {
    if (!prepared) system.specActions.requestResolvedSubtree(['paths', path, method]);
  }, [prepared, system, path, method]);
  if (!prepared) return <Spinner className={styles.waiting} />;

  const valuesNow = () => ({
    ...formValues(system, operation),
    server: connection.server || serverUrl(operation.servers[0]),
  });
  const values = valuesNow();
  const hasIds = connection.server !== '' || sandbox === 'stateful';
  const idFields = hasIds ? idFieldsOf(description, operation, known, values.parameters) : [];

  return (
    <div className={styles.panel}>
      <form
        className={styles.columns}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          // A portal's events would reach a form around the button.
          event.stopPropagation();
          void send(valuesNow(), respondWith);
        }}
        // A held Enter sends once, and so does a double click.
        onKeyDownCapture={(event) => {
          const isNewLine = event.target instanceof HTMLTextAreaElement && !event.ctrlKey && !event.metaKey;
          if (event.key !== 'Enter' || !event.repeat || isNewLine) return;
          event.preventDefault();
          event.stopPropagation();
        }}
      >
        <div ref={translatePhrases} className={styles.request}>
          <ConnectionFields
            connection={connection}
            requirements={credentialsOf(description, operation)}
            onReset={reset}
          />
          <IdFieldsContext value={idFields}>
            <SwaggerPart
              part="parameters"
              operation={prepared}
              parameters={prepared.get('parameters')}
              specPath={specPath.push('parameters')}
              pathMethod={pathMethod}
              onChangeKey={pathMethod}
              tryItOutEnabled
            />
          </IdFieldsContext>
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
                      {status} {firstLineOf(response.description)}
                    </option>
                  ))}
                </select>
              </div>
            )}
            <Button
              ref={sendButton}
              type="submit"
              aria-disabled={cancel && true}
              onClick={(event: MouseEvent) => {
                if (event.detail > 1) event.preventDefault();
              }}
            >
              {connection.server ? labels.tryItSendLive : labels.tryItSend}
            </Button>
          </div>
          <CurlPreview operation={operation} values={values} isLive={connection.server !== ''} />
          <Reply
            exchange={exchange}
            onCancel={
              cancel &&
              (() => {
                cancel();
                sendButton.current?.focus();
              })
            }
          />
        </div>
      </form>
      {showsResponses && (
        <DocumentedResponses operation={operation} prepared={prepared} specPath={specPath} />
      )}
    </div>
  );
}
