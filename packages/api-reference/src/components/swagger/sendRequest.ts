import { formatLabel } from '@lectern/theme/model';
import { isJsonType } from '../../model/request/mediaTypes.ts';
import { payloadOf } from '../../model/request/payload.ts';
import type { WireRequest } from '../../model/request/wire.ts';
import type { TryItLabels } from '../../sandbox/labels.ts';
import type { ApiReply } from '../../sandbox/messages.ts';
import { errorMessage } from './errorMessage.ts';

const TIME_LIMIT_SECONDS = 30;

export interface Failure {
  error: string;
  /** Nothing left the browser. */
  isUnsent?: boolean;
}

async function replyOf(response: Response): Promise<ApiReply> {
  const type = response.headers.get('content-type') ?? 'text/plain';
  const isText = isJsonType(type) || /^text\/|[/+](xml|yaml|x-ndjson|x-www-form-urlencoded)/.test(type);
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: await (isText ? response.text() : response.blob()),
  };
}

/** Sends a request to a real server, once. It ends with the response, with `cancelled`, or at the time limit. */
export async function sendRequest(
  wire: WireRequest,
  cancelled: AbortSignal,
  labels: TryItLabels,
): Promise<{ reply: ApiReply; milliseconds: number } | Failure> {
  const timeout = new AbortController();
  let request: Request;
  try {
    request = new Request(wire.url, {
      method: wire.method,
      ...payloadOf(wire),
      signal: AbortSignal.any([cancelled, timeout.signal]),
      cache: 'no-store',
      // A browser would take a key in a header such as `X-API-Key` along to any other host.
      redirect: 'manual',
    });
  } catch (error) {
    return { error: formatLabel(labels.tryItUnsendable, { reason: errorMessage(error) }), isUnsent: true };
  }

  const timer = setTimeout(() => timeout.abort(), TIME_LIMIT_SECONDS * 1000);
  const start = performance.now();
  try {
    const response = await fetch(request);
    if (response.type === 'opaqueredirect') return { error: labels.tryItRedirected };
    return { reply: await replyOf(response), milliseconds: Math.round(performance.now() - start) };
  } catch (error) {
    if (cancelled.aborted) return { error: labels.tryItCancelled };
    if (timeout.signal.aborted)
      return { error: formatLabel(labels.tryItTimedOut, { seconds: TIME_LIMIT_SECONDS }) };
    return { error: formatLabel(labels.tryItUnreachable, { reason: errorMessage(error) }) };
  } finally {
    clearTimeout(timer);
  }
}
