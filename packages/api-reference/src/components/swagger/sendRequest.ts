import { isJsonType } from '../../model/samples/examples.ts';
import type { ApiReply, ApiRequest } from '../../sandbox/messages.ts';

/** Sends a request to a real server. */
export async function sendRequest({ url, ...request }: ApiRequest, signal: AbortSignal): Promise<ApiReply> {
  const response = await fetch(url, { ...request, signal, cache: 'no-store' });
  const type = response.headers.get('content-type') ?? 'text/plain';
  const isText = isJsonType(type) || /^text\/|[/+](xml|yaml|x-ndjson|x-www-form-urlencoded)/.test(type);
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: await (isText ? response.text() : response.blob()),
  };
}
