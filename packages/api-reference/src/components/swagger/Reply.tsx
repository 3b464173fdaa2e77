import { Badge, CodeBlock, Details, Spinner } from '@lectern/theme';
import { formatLabel } from '@lectern/theme/model';
import { useEffect, useRef } from 'react';
import type { SandboxReply } from '../../sandbox/answer.ts';
import { essenceOf, headerOf, type ApiReply, type ApiRequest } from '../../sandbox/messages.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import * as styles from './OperationPanel.css.ts';
import { Payload } from './Payload.tsx';
import { fold } from './swagger.css.ts';

/** A request and what came of it. It has neither reply nor error while it is on its way. */
export interface Exchange {
  /** Counts the requests of one panel. */
  number: number;
  request?: ApiRequest;
  reply?: ApiReply & Partial<Pick<SandboxReply, 'reason'>>;
  milliseconds?: number;
  error?: string;
}

const REASONS = {
  requested: 'tryItRequested',
  unauthorized: 'tryItUnauthorized',
  invalid: 'tryItInvalid',
  page: 'tryItPage',
  example: 'tryItExampleReply',
} as const;

const headerLines = (headers: Record<string, string>) =>
  Object.entries(headers).map(([name, value]) => `${name}: ${value}`);

function requestText({ method, url, headers, body }: ApiRequest): string {
  const shown = (value: string | Blob) =>
    typeof value === 'string' ? value : `@${value instanceof File ? value.name : ''}`;
  const content =
    body instanceof FormData
      ? [...body].map(([name, value]) => `${name}=${shown(value)}`)
      : body
        ? [shown(body)]
        : [];
  return [`${method} ${url}`, ...headerLines(headers), '', ...content].join('\n').trimEnd();
}

function fileNameOf(reply: ApiReply): string {
  const named = /filename="?([^";]+)/.exec(headerOf(reply, 'content-disposition') ?? '')?.[1];
  const extension = /\w+$/.exec(essenceOf(headerOf(reply, 'content-type') ?? ''))?.[0];
  return (
    named ?? `response.${!extension || extension === 'plain' ? 'txt' : extension.replace('stream', 'bin')}`
  );
}

export function Reply({ exchange }: { exchange?: Exchange }) {
  const labels = useTryItLabels();
  const status = useRef<HTMLOutputElement>(null);
  const { number, request, reply, milliseconds = 0, error } = exchange ?? {};
  const tone = reply && (reply.status < 300 ? 'success' : reply.status < 400 ? 'neutral' : 'danger');
  useEffect(() => {
    if (reply ?? error) status.current?.scrollIntoView({ block: 'nearest' });
  }, [reply, error]);

  return (
    <div className={styles.reply} data-tone={tone}>
      <output ref={status} aria-label={labels.tryItResponse} className={styles.status}>
        {/* New elements each time, so that the same answer is announced and seen again. */}
        <span key={number} data-empty={exchange ? undefined : ''}>
          {!exchange && labels.tryItNoReply}
          {error && <Badge tone="danger">{labels.tryItFailed}</Badge>}
          {reply && <Badge tone={tone}>{reply.status}</Badge>} {error}
          {reply &&
            (reply.reason
              ? labels[REASONS[reply.reason]]
              : formatLabel(labels.tryItLiveReply, { milliseconds }))}
        </span>
      </output>
      {exchange && !reply && !error && <Spinner />}
      {reply?.body && <Payload key={number} body={reply.body} fileName={fileNameOf(reply)} />}
      <div>
        {reply && Object.keys(reply.headers).length > 0 && (
          <Details className={fold} summary={labels.tryItHeaders}>
            <CodeBlock>{headerLines(reply.headers).join('\n')}</CodeBlock>
          </Details>
        )}
        {request && (
          <Details className={fold} summary={labels.tryItRequest}>
            <Payload body={requestText(request)} fileName="request.txt" />
          </Details>
        )}
      </div>
    </div>
  );
}
