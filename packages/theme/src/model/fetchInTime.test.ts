import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fetchInTime } from './fetchInTime.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function stubFetch(response) {
  const fetch = vi.fn(() => response);
  vi.stubGlobal('fetch', fetch);
  return () => fetch.mock.calls[0][1].signal;
}

test('a request that gets no response fails within seconds, and is cancelled', async () => {
  const signal = stubFetch(new Promise(() => {}));
  const outcome = fetchInTime('/a').catch((error) => error.name);
  await vi.advanceTimersByTimeAsync(8000);
  expect(await outcome).toBe('TimeoutError');
  expect(signal().aborted).toBe(true);
});

test('a slow body is not cut off at that limit, but its caller can cancel it', async () => {
  const signal = stubFetch(Promise.resolve(new Response('')));
  const own = new AbortController();
  await fetchInTime('/a', { signal: own.signal });
  await vi.advanceTimersByTimeAsync(20_000);
  expect(signal().aborted).toBe(false);
  own.abort();
  expect(signal().aborted).toBe(true);
});
