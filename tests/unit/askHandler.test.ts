import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createLocalSearch } from '../../packages/builder/src/search/localSearch.ts';
import { createAskHandler } from '../../packages/builder/src/plugins/ask/createAskHandler.ts';
import { indexFiles } from '../../packages/builder/src/plugins/search/indexFiles.ts';
import { loopback, modelServer } from '../support/loopback.ts';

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

const STREAM = 'text/event-stream';
const chunk = (value) => `data: ${JSON.stringify(value)}\n\n`;
const piece = (content, reason = null) => chunk({ choices: [{ delta: { content }, finish_reason: reason }] });
const replying =
  (type, body, status = 200) =>
  (_, response) =>
    response.writeHead(status, { 'content-type': type }).end(body);
const endless = (text) => (_, response) => {
  const write = () => response.destroyed || response.write(text, write);
  response.writeHead(200, { 'content-type': STREAM });
  write();
};

/** What the reader gets from a model that responds so, and what its owner hears. */
async function outcomeOf(respond, options) {
  const server = await loopback(respond);
  onTestFinished(server.stop);
  const errors = [];
  const response = await ask(
    { question: 'Backups?' },
    { url: server.url, onError: ({ message }) => errors.push(message), ...options },
  );
  const events = response.ok ? await eventsOf(response) : [];
  await server.requests[0].closed;
  const text = events.map((event) => event.text ?? '').join('');
  return {
    status: response.status,
    text,
    isDone: events.at(-1)?.type === 'done',
    errors,
    sent: server.requests[0],
  };
}

const QUOTA = {
  error: { message: `No credit for ${KEY}.`, type: 'insufficient_quota', code: 'insufficient_quota' },
};

test.each([
  ['a web page', replying('text/html', '<p>Log in'), 502, /web page.*"\/v1"/],
  ['nothing', replying(STREAM, ''), 200, /sent no text/],
  ['an empty JSON body', replying('application/json', ''), 502, /sent no text/],
  ['a redirect', (_, response) => response.writeHead(307, { location: '/login' }).end(), 502, /answered 307/],
  [
    'no credit, as a 429',
    replying('application/json', JSON.stringify(QUOTA), 429),
    502,
    /for …\. \(insufficient_quota/,
  ],
  ['no credit, as a 200', replying('application/json', JSON.stringify(QUOTA)), 502, /insufficient_quota/],
  ['no credit, in the stream', replying(STREAM, chunk(QUOTA)), 200, /insufficient_quota/],
  ['a chunk that is not JSON', replying(STREAM, 'data: <p>\n\n'), 200, /not a chat completion: <p>/],
  ['only thinking', replying(STREAM, piece('', 'length')), 200, /2000 tokens before it began.*Raise/],
  ['a line without end', endless('data: '.repeat(10_000)), 200, /buffer/i],
])(
  'a model that replies with %s is no answer, and its owner hears why',
  async (_, respond, status, cause) => {
    expect(await outcomeOf(respond)).toMatchObject({
      status,
      text: '',
      isDone: false,
      errors: [expect.stringMatching(cause)],
    });
  },
);

test('an answer without end is cut off, and the model is hung up on', async () => {
  const { text, isDone, errors } = await outcomeOf(endless(piece('Again and again. ')), { maxTokens: 100 });
  expect([text.length, isDone, errors]).toEqual([
    800,
    false,
    [expect.stringContaining('over 800 characters')],
  ]);
});

test.each([
  [
    'chunks with no choices',
    replying(STREAM, `: wait\n\n${chunk({ usage: {} })}${chunk({ choices: [] })}${piece('Yes.', 'stop')}`),
  ],
  [
    'one JSON body',
    replying('application/json', JSON.stringify({ choices: [{ message: { content: 'Yes.' } }] })),
  ],
])('an answer with %s is whole', async (_, respond) => {
  expect(await outcomeOf(respond)).toMatchObject({ text: 'Yes.', isDone: true, errors: [] });
});

test.each([
  [{}, { max_tokens: 2000 }],
  [{ maxTokens: 9000, maxTokensParameter: 'max_completion_tokens' }, { max_completion_tokens: 9000 }],
  [{ maxTokensParameter: false }, {}],
])('the options %j send the limit %j', async (options, limit) => {
  const { sent } = await outcomeOf(replying(STREAM, piece('Yes.', 'stop')), options);
  expect(sent.body).toEqual({ ...limit, model: 'small', stream: true, messages: expect.any(Array) });
});

test('no OPENAI_ variable reaches the model', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID', 'CUSTOM_HEADERS'])
    vi.stubEnv(`OPENAI_${name}`, 'x-team: private');
  const { sent } = await outcomeOf(replying(STREAM, piece('Yes.', 'stop')));
  expect(JSON.stringify([sent.headers, sent.body])).not.toContain('private');
});
