import type { AskEvent, AskRequest } from '../../model/index.ts';

/** Why there is no whole answer. `busy` is a rate limit, and `cut` an answer that stopped before its end. */
export type AskFailure = 'busy' | 'cut' | 'failed';

/** How long the endpoint may send nothing. */
const IDLE_TIMEOUT_MS = 90_000;
/** In characters, of all the events together. An endpoint of the site's own may never stop. */
const MAX_LENGTH = 2_000_000;

/** Asks the endpoint, and passes on its events as they arrive. It never rejects. */
export async function streamAnswer(
  endpoint: string,
  request: AskRequest,
  signal: AbortSignal,
  onEvent: (event: AskEvent) => void,
): Promise<'done' | AskFailure> {
  const idle = new AbortController();
  let timer = setTimeout(() => idle.abort(), IDLE_TIMEOUT_MS);
  let failure: AskFailure = 'failed';
  try {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(request),
      signal: AbortSignal.any([signal, idle.signal]),
    });
    if (!response.ok || !response.body) return response.status === 429 ? 'busy' : 'failed';
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    let length = 0;
    for (let isLast = false; !isLast;) {
      // The last line may have no line break of its own.
      const { done, value = '\n' } = await reader.read();
      isLast = done;
      clearTimeout(timer);
      timer = setTimeout(() => idle.abort(), IDLE_TIMEOUT_MS);
      length += value.length;
      if (signal.aborted || length > MAX_LENGTH) break;
      const lines = (rest + value).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines.filter((text) => text.trim())) {
        const event: AskEvent = JSON.parse(line);
        if (event.type === 'done') return 'done';
        if (event.type === 'text') failure = 'cut';
        onEvent(event);
      }
    }
    return failure;
  } catch {
    return failure;
  } finally {
    clearTimeout(timer);
    // Closes the connection if the endpoint is still sending.
    idle.abort();
  }
}
