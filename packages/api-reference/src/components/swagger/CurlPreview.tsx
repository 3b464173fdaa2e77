import { CodeBlock, CodePanel } from '@lectern/theme';
import type { Operation } from '../../model/operations.ts';
import { serialiseRequest } from '../../model/request/serialise.ts';
import type { RequestValues } from '../../model/request/wire.ts';
import { curlLines } from '../../model/samples/curlLines.ts';
import { PLACEHOLDER_ORIGIN } from '../../model/samples/request.ts';
import { authorize, credentialsOf, withoutSecrets } from '../../sandbox/credentials.ts';
import * as styles from './OperationPanel.css.ts';
import { useSwagger } from './system.ts';
import { useTryItLabels } from './useTryItLabels.ts';

/** The form's request as a command. Like the samples, it has placeholders for secrets, so it is safe to copy and show. */
export function CurlPreview({
  operation,
  values,
  isLive,
}: {
  operation: Operation;
  values: RequestValues;
  isLive: boolean;
}) {
  const labels = useTryItLabels();
  const { description } = useSwagger();
  const server = /^\w+:\/\//.test(values.server)
    ? values.server
    : (URL.parse(values.server, isLive ? location.href : PLACEHOLDER_ORIGIN)?.href ?? values.server);
  const request = authorize(
    withoutSecrets(serialiseRequest(description, operation, { ...values, server }), 'YOUR_TOKEN'),
    credentialsOf(description, operation)
      .filter((way) => way.length > 0)
      .slice(0, 1),
    () => ({ value: 'any' }),
    ({ placeholder }) => placeholder,
  );
  return (
    <figure className={styles.curl} aria-label={labels.tryItCurl}>
      <CodePanel title={labels.tryItCurl}>
        <CodeBlock lines={curlLines(request)} />
      </CodePanel>
    </figure>
  );
}
