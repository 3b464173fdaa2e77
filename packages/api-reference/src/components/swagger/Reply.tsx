import { Badge, Button, CodeBlock, Details, Spinner } from '@lectern/theme';
import { formatLabel } from '@lectern/theme/model';
import { useEffect, useRef } from 'react';
import type { SandboxReply } from '../../sandbox/answer.ts';
import type { WireRequest } from '../../model/request/wire.ts';
import type { TryItLabels } from '../../sandbox/labels.ts';
import { asReceived, essenceOf, headerOf, type ApiReply } from '../../sandbox/messages.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import * as styles from './OperationPanel.css.ts';
import { Payload } from './Payload.tsx';
import type { Failure } from './sendRequest.ts';
import { fold } from './swagger.css.ts';

/** A request and its outcome. A pending request has no reply, error or note. */
export interface Exchange extends Partial<Failure> {
  /** Counts the changes of one panel. */
  number: number;
  /** With its secrets masked. */
  request?: WireRequest;
  reply?: ApiReply & Partial<SandboxReply>;
  milliseconds?: number;
  /** Something to say that is not about a request. */
  note?: string;
}

const REASONS = {
  requested: 'tryItRequested',
  unauthorized: 'tryItUnauthorized',
  invalid: 'tryItInvalid',
  page: 'tryItPage',
  example: 'tryItExampleReply',
  action: 'tryItActionReply',
  missing: 'tryItMissing',
  noPage: 'tryItNoPage',
  taken: 'tryItTaken',
  full: 'tryItFull',
  list: 'tryItListed',
  get: 'tryItFound',
  create: 'tryItCreated',
  replace: 'tryItChanged',
  update: 'tryItChanged',
  delete: 'tryItDeleted',
} as const;

function summaryOf({ reply, error, note, milliseconds = 0 }: Exchange, labels: TryItLabels): string {
  if (!reply) return error ?? note ?? labels.tryItWaiting;
  if (!reply.reason) return formatLabel(labels.tryItLiveReply, { milliseconds });
  const names = reply.ignored?.join(', ');
  return labels[REASONS[reply.reason]] + (names ? ` ${formatLabel(labels.tryItIgnored, { names })}` : '');
}

const headerLines = (headers: Record<string, string>) =>
  Object.entries(headers).map(([name, value]) => `${name}: ${value}`);

function requestText(request: WireRequest): string {
  const { method, url, headers, body } = asReceived(request);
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

/** `onCancel` is given while a request is on its way. */
export function Reply({ exchange, onCancel }: { exchange?: Exchange; onCancel?: () => void }) {
  const labels = useTryItLabels();
  const status = useRef<HTMLOutputElement>(null);
  const { number, request, reply, error, isUnsent } = exchange ?? {};
  const tone = reply && (reply.status < 300 ? 'success' : reply.status < 400 ? 'neutral' : 'danger');
  // Opening a row again shows its old response, and does not jump to it.
  const shownBefore = useRef(exchange);
  useEffect(() => {
    if (exchange !== shownBefore.current && !exchange?.note)
      status.current?.scrollIntoView({ block: 'nearest' });
  }, [exchange]);

  return (
    <div className={styles.reply} data-tone={tone}>
      <div className={styles.statusLine}>
        {onCancel && (
          <span aria-hidden>
            <Spinner />
          </span>
        )}
        <output ref={status} aria-label={labels.tryItResponse} className={styles.status}>
          {/* New elements each time, so that the same answer is announced and seen again. */}
          <span key={number} data-empty={!exchange || exchange.note ? '' : undefined}>
            {error && <Badge tone="danger">{isUnsent ? labels.tryItNotSent : labels.tryItFailed}</Badge>}
            {reply && <Badge tone={tone}>{reply.status}</Badge>}{' '}
            {exchange ? summaryOf(exchange, labels) : labels.tryItNoReply}
          </span>
        </output>
        {onCancel && (
          <Button variant="outlined" onClick={onCancel}>
            {labels.tryItCancel}
          </Button>
        )}
      </div>
      {reply?.errors && (
        <ul className={styles.errors}>
          {Object.entries(reply.errors).map(([field, messages]) => (
            <li key={field}>
              <code>{field}</code> {messages.join(' ')}
            </li>
          ))}
        </ul>
      )}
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
