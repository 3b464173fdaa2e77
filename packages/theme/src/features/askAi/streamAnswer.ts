import type { AskEvent, AskRequest } from '../../model/index.ts';

/** Why there is no whole answer. `busy` is a rate limit, and `cut` an answer that stopped before its end. */
export type AskFault = 'busy' | 'cut' | 'failed';

/** How long the endpoint may say nothing, in ms. */
const SILENCE = 90_000;
/** In characters, of all the events together. An endpoint of the site's own may never stop. */
const MAX_LENGTH = 2_000_000;

/** Asks the endpoint, and passes on its events as they arrive. It never rejects. */
export async function streamAnswer(
  endpoint: string,
  request: AskRequest,
  signal: AbortSignal,
  onEvent: (event: AskEvent) => void,
): Promise<'done' | AskFault> {
  const silence = new AbortController();
  let timer = setTimeout(() => silence.abort(), SILENCE);
  let fault: AskFault = 'failed';
  try {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(request),
      signal: AbortSignal.any([signal, silence.signal]),
    });
    if (!response.ok || !response.body) return response.status === 429 ? 'busy' : 'failed';
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE);
      length += chunk.value.length;
      if (length > MAX_LENGTH) break;
      const lines = (rest + chunk.value).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines.filter((text) => text.trim())) {
        const event: AskEvent = JSON.parse(line);
        if (event.type === 'done') return 'done';
        if (event.type === 'text') fault = 'cut';
        onEvent(event);
      }
    }
    return fault;
  } catch {
    return fault;
  } finally {
    clearTimeout(timer);
    // Hangs up on an endpoint that is still sending.
    silence.abort();
  }
}
