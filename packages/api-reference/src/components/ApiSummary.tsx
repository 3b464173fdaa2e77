import { CodeBlock } from '@lectern/theme';
import { Fragment } from 'react';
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
  /** The API's contact, licence and terms. */
  about?: { label: string; href?: string }[];
}

/**
 * An API's base URLs and version, and the link that downloads its description.
 * @internal
 */
export function ApiSummary({ servers, version, descriptionUrl, about = [] }: ApiSummaryProps) {
  const labels = useApiLabels();
  return (
    <div className={summary}>
      {servers.map(({ url, description }, index) => (
        <CodeBlock key={index} title={description ? `${labels.baseUrl}: ${description}` : labels.baseUrl}>
          {url}
        </CodeBlock>
      ))}
      <p>
        <a href={descriptionUrl} download>
          {labels.download}
        </a>{' '}
        {about.map(({ label, href }) => (
          <Fragment key={label}>{href ? <a href={href}>{label}</a> : <span>{label}</span>} </Fragment>
        ))}
        {version && <span>{`${labels.version} ${version}`}</span>}
      </p>
    </div>
  );
}
