import { CodeBlock } from '@lectern/theme';
import type { Server } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { summary } from './ApiSummary.css.ts';

export interface ApiSummaryProps {
  /** The servers that the description names. */
  servers: Server[];
  /** The API's own version. */
  version?: string;
  /** Where the bundled description is published. */
  descriptionUrl: string;
}

/**
 * An API's base URLs and version, and the link that downloads its description.
 * @internal
 */
export function ApiSummary({ servers, version, descriptionUrl }: ApiSummaryProps) {
  const labels = useApiLabels();
  return (
    <div className={summary}>
      {servers.map(({ url, description }, index) => (
        <CodeBlock
          key={index}
          title={servers.length > 1 && description ? `${labels.baseUrl}: ${description}` : labels.baseUrl}
        >
          {url}
        </CodeBlock>
      ))}
      <p>
        <a href={descriptionUrl} download>
          {labels.download}
        </a>{' '}
        {version && <span>{`${labels.version} ${version}`}</span>}
      </p>
    </div>
  );
}
