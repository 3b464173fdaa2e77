import { Refusal } from './Refusal.ts';

const MAX_REQUEST_BYTES = 100_000;

/** The text of a body, or undefined if it is too long. It stops reading at the limit, whatever the headers claim. */
export async function readUpTo({ body }: Request | Response, maxBytes: number): Promise<string | undefined> {
  if (!body) return '';
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let size = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    size += value.length;
    // Cancelling a request's body would drop the connection before the refusal is sent.
    if (size > maxBytes) return void reader.releaseLock();
    text += decoder.decode(value, { stream: true });
  }
}

export async function readPostedJson(request: Request): Promise<unknown> {
  if (request.method !== 'POST') throw new Refusal(405, 'Send the request as a POST.', { allow: 'POST' });
  // A page on another origin cannot send this content type without a CORS preflight request.
  if (!/^application\/json\b/i.test(request.headers.get('content-type') ?? ''))
    throw new Refusal(415, 'The content type must be application/json.');
  const text = await readUpTo(request, MAX_REQUEST_BYTES);
  if (text === undefined) throw new Refusal(413, `The body is over ${MAX_REQUEST_BYTES} bytes.`);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, 'The body is not JSON.');
  }
}
