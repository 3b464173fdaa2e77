import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { defaultTryItLabels as labels } from '../../sandbox/labels.ts';
import { sendRequest } from './sendRequest.ts';
import { whyUnsendable } from './whyUnsendable.ts';

afterEach(() => vi.useRealTimers());

async function serverThat(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return {
    server,
    request: { method: 'GET', url: `http://127.0.0.1:${server.address().port}/`, headers: {} },
  };
}

test.each([
  ['never answers', () => {}],
  ['never ends its body', (_, response) => response.write('{')],
])('a server that %s is given 30 seconds', async (_, respond) => {
  const { server, request } = await serverThat(respond);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const outcome = sendRequest(request, new AbortController().signal, labels);
  await once(server, 'request');
  vi.advanceTimersByTime(30_000);
  expect(await outcome).toEqual({ error: expect.stringContaining('did not answer within 30 seconds') });
});

test('a request that the browser refuses to make is not blamed on the server', async () => {
  const { request } = await serverThat(() => {});
  const withBody = { ...request, body: { kind: 'text', text: 'a' } };
  expect(await sendRequest(withBody, new AbortController().signal, labels)).toEqual({
    error: expect.stringContaining('A browser cannot send this request'),
    isUnsent: true,
  });
});

test.each([
  [undefined, 'abc', 'Enter a value for id.'],
  [' ', 'abc', 'Enter a value for id.'],
  ['..', 'abc', 'id cannot be'],
  ['1', 'a\u200Bbc', 'X-Key contains the character U+200B (zero-width space)'],
  ['1', '“abc”', 'U+201C (“)'],
  ['1', 'a\0', 'U+0000,'],
])('the id %j with the key %j is refused', (id, key, message) => {
  const operation = { parameters: [{ name: 'id', in: 'path' }] };
  expect(whyUnsendable(operation, { 'path.id': id }, [['X-Key', key]], labels)).toContain(message);
});
