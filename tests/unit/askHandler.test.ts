import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createLocalSearch } from '../../packages/builder/src/search/localSearch.ts';
import { createAskHandler } from '../../packages/builder/src/plugins/ask/createAskHandler.ts';
import { indexFiles } from '../../packages/builder/src/plugins/search/indexFiles.ts';
import { modelServer } from '../support/loopback.ts';

const KEY = 'not-a-real-key';
const model = await modelServer();
afterAll(model.stop);
beforeEach(() => void (model.requests.length = 0));

function siteOf(...pages) {
  const files = new Map(indexFiles(pages));
  return createLocalSearch(async (path) => files.get(`/${path}`));
}
const backups = (href, text, version) => ({
  href,
  title: 'Backups',
  trail: [],
  docs: { area: 'default', version },
  records: [{ text }],
});
const site = siteOf(
  backups('/backups/', 'Kept for 30 days.', '2'),
  backups('/1/backups/', 'Kept for 7 days.', '1'),
);

const handlerWith = (options) =>
  createAskHandler({ site, url: `${model.url}/v1`, apiKey: KEY, model: 'small', onError() {}, ...options });
const post = (body, headers) =>
  new Request('http://localhost/api/ask', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify({ versions: { default: '2' }, ...body }),
  });
const ask = (body, options) => handlerWith(options)(post(body));
const eventsOf = async (response) =>
  (await response.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function readUntil(reader, wanted) {
  for (let text = ''; !text.includes(wanted);) {
    const { done, value } = await reader.read();
    if (done) throw new Error(`The stream ended without ${wanted}`);
    text += Buffer.from(value);
  }
}

test('the model gets the passages of the version that is being read, and its answer is passed on', async () => {
  expect(await eventsOf(await ask({ question: 'How long are backups kept?' }))).toEqual([
    { type: 'sources', sources: [{ href: '/backups/', title: 'Backups' }] },
    { type: 'text', text: 'First **part**, ' },
    { type: 'text', text: 'then [the source](/backups/).' },
    { type: 'done' },
  ]);
  const [{ url, headers, body }] = model.requests;
  expect([url, headers.authorization, body.model]).toEqual([
    '/v1/chat/completions',
    `Bearer ${KEY}`,
    'small',
  ]);
  expect(body.messages[0].content).toContain('Kept for 30 days.');
  expect(body.messages[0].content).not.toContain('7 days');
});

test('a follow-up finds its subject in the question before, and the history is cut to its limits', async () => {
  const history = Array.from({ length: 9 }, (_, at) => ({
    question: `Backups ${at}`,
    answer: 'a'.repeat(5000),
  }));
  const [{ sources }] = await eventsOf(await ask({ question: 'And on staging?', history }));
  expect(sources).toMatchObject([{ href: '/backups/' }]);
  const [, ...messages] = model.requests[0].body.messages;
  expect(messages).toHaveLength(9);
  expect([messages[0].content, messages[1].content.length]).toEqual(['Backups 5', 4000]);
});

test('a locale is answered from its own index', async () => {
  const locales = { de: siteOf(backups('/de/backups/', '30 Tage.', '2')) };
  const [{ sources }] = await eventsOf(await ask({ question: 'Backups?', locale: 'de' }, { locales }));
  expect(sources).toMatchObject([{ href: '/de/backups/' }]);
});

test('a slow answer arrives as it is written', async () => {
  const reader = (await ask({ question: 'slow backups' })).body.getReader();
  await readUntil(reader, 'First');
  model.release();
  await readUntil(reader, '"done"');
});

test('when the reader stops, so does the model', async () => {
  const reader = (await ask({ question: 'slow backups' })).body.getReader();
  await readUntil(reader, 'First');
  await reader.cancel();
  await model.requests[0].closed;
});

test.each(['cut', 'unfinished'])('a %s stream is never called done', async (question) => {
  expect((await eventsOf(await ask({ question }))).map(({ type }) => type)).toEqual(['sources', 'text']);
});

test.each([
  ['429', 429],
  ['500', 502],
])("the model's %s becomes %i, without its message", async (question, status) => {
  const onError = vi.fn();
  const response = await ask({ question }, { onError });
  expect(response.status).toBe(status);
  expect(await response.text()).not.toContain(KEY);
  expect([onError.mock.calls.length, model.requests.length]).toEqual([1, 1]);
});

test.each([
  ['a GET', () => new Request('http://localhost/api/ask'), 405],
  ['a form', () => post({ question: 'Hi' }, { 'content-type': 'text/plain' }), 415],
  ['broken JSON', () => post('{'), 400],
  ['a blank question', () => post({ question: ' ' }), 400],
  ['a long question', () => post({ question: 'a'.repeat(1001) }), 400],
  ['a huge body', () => post({ question: 'Hi', padding: 'a'.repeat(100_000) }), 413],
])('%s is refused before the model is asked', async (_, request, status) => {
  expect((await handlerWith()(request())).status).toBe(status);
  expect(model.requests).toEqual([]);
});

test('questions are limited for each client and in all, for a minute', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const handler = handlerWith({ rateLimit: { perClient: 2, total: 3 } });
  async function from(client) {
    const response = await handler(post({ question: 'Backups?' }, { 'x-forwarded-for': client }));
    await response.text();
    return response.headers.get('retry-after') ?? 'ok';
  }
  const outcomes = [];
  for (const client of ['a', 'a', 'other, a', 'b', 'c']) outcomes.push(await from(client));
  expect(outcomes).toEqual(['ok', 'ok', '60', 'ok', '60']);
  vi.advanceTimersByTime(60_000);
  expect(await from('a')).toBe('ok');
});

test('only the listed origins may ask from elsewhere', async () => {
  const handler = handlerWith({ allowedOrigins: ['https://docs.example'] });
  const allowed = async (origin) =>
    (
      await handler(new Request('http://localhost/api/ask', { method: 'OPTIONS', headers: { origin } }))
    ).headers.get('access-control-allow-origin');
  expect([await allowed('https://docs.example'), await allowed('https://other.example')]).toEqual([
    'https://docs.example',
    null,
  ]);
});
