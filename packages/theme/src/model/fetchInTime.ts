/** How long, in ms, a server may send nothing before the request counts as failed. */
const RESPONSE_TIME = 8000;
/** The limit for the whole request, with its body. It is longer, for slow connections. */
const BODY_TIME = 60_000;

/**
 * Fails if `loading` takes too long. It is for what cannot be cancelled, such as a script.
 * @internal
 */
export function inTime<Result>(loading: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      reject,
      RESPONSE_TIME,
      new DOMException('No response came in time.', 'TimeoutError'),
    );
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * `fetch`, but it fails when no response comes. A browser would wait for minutes.
 * @internal
 */
export function fetchInTime(url: string, options?: RequestInit): Promise<Response> {
  const request = new AbortController();
  const signal = AbortSignal.any(
    [request.signal, AbortSignal.timeout(BODY_TIME), options?.signal ?? []].flat(),
  );
  return inTime(fetch(url, { ...options, signal })).catch((error: unknown) => {
    // Or the browser would hold a second request for this URL back until the first ends.
    request.abort();
    throw error;
  });
}
