import { afterEach, expect, test, vi } from 'vitest';
import type { AskEvent } from '../../model/index.ts';
import { streamAnswer } from './streamAnswer.ts';

const TEXT = '{"type":"text","text":"Yes."}';
const DONE = '{"type":"done"}';

afterEach(() => vi.unstubAllGlobals());

async function read(chunks: string[]) {
  const body = new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(new TextEncoder().encode(chunk));
      controller.close();
    },
  });
  vi.stubGlobal('fetch', async () => new Response(body));
  const events: AskEvent[] = [];
  const { signal } = new AbortController();
  const status = await streamAnswer('/ask', { question: 'Is it?' }, signal, (event) => events.push(event));
  return { status, events };
}

test.each([
  ['with a line break after each event', [`${TEXT}\n${DONE}\n`]],
  ['with no line break at its end', [`${TEXT}\n${DONE}`]],
  ['with Windows line ends, one character at a time', `${TEXT}\r\n${DONE}\r\n`.split('')],
])('an answer is whole %s', async (_, chunks) => {
  expect(await read(chunks)).toEqual({ status: 'done', events: [JSON.parse(TEXT)] });
});

test.each([
  ['between two events', `${TEXT}\n`],
  ['inside an event', `${TEXT}\n${DONE.slice(0, 8)}`],
])('an answer that ends %s is cut short', async (_, text) => {
  expect(await read([text])).toEqual({ status: 'cut', events: [JSON.parse(TEXT)] });
});

test('an empty response is a failure', async () => {
  expect(await read([])).toEqual({ status: 'failed', events: [] });
});
