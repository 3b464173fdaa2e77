import { describe, expect, test } from 'vitest';
import { exactNumber } from '../model/json.ts';
import { listOperations } from '../model/operations.ts';
import { answer } from './answer.ts';
import { authorize, credentialsOf } from './credentials.ts';
import { sandboxLabels } from './labels.ts';
import { fitsSchemas } from './validate.ts';

const SERVER = 'https://api.example.com/v1';
const REQUIRED = ['This field is required.'];
const json = (media) => ({ content: { 'application/json': media } });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

/** A description of one operation, and a function that calls it. */
function sandbox(definition, { path = '/things', method = 'post', ...rest } = {}) {
  const document = { paths: { [path]: { [method]: { responses: { 200: {} }, ...definition } } }, ...rest };
  const [operation] = listOperations(document);
  const call = ({ url = path, ...request } = {}, options = {}) => {
    const reply = answer(
      document,
      operation,
      { method, url: SERVER + url, headers: {}, ...request },
      options,
    );
    const isJson = reply.headers['Content-Type'] === 'application/json';
    return { ...reply, json: isJson && reply.body ? JSON.parse(reply.body) : undefined };
  };
  return Object.assign(call, { requirements: credentialsOf(document, operation) });
}

/** The field errors for a JSON body, or undefined if it is accepted. */
function errorsFor(schema, value, schemas = {}) {
  const call = sandbox({ requestBody: json({ schema }) }, { components: { schemas } });
  const reply = call({ headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) });
  expect(reply.status).toBe(reply.json ? 400 : 200);
  return reply.json;
}

describe('credentials', () => {
  const token = { type: 'apiKey', in: 'header', name: 'Authorization', 'x-prefix': 'Token' };
  const secured = (
    securitySchemes,
    security = [Object.fromEntries(Object.keys(securitySchemes).map((name) => [name, []]))],
  ) => sandbox({}, { security, components: { securitySchemes } });
  const signed = (call, secret) =>
    authorize({ url: '/things', headers: {} }, call.requirements, () => secret);

  test.each([
    [token, { headers: { Authorization: 'Token abc' } }],
    [{ type: 'apiKey', in: 'header', name: 'X-Key' }, { headers: { 'X-Key': 'abc' } }],
    [{ type: 'apiKey', in: 'query', name: 'key' }, { url: '/things?key=abc' }],
    [{ type: 'apiKey', in: 'cookie', name: 'session' }, { headers: { Cookie: 'session=abc' } }],
    [{ type: 'http', scheme: 'bearer' }, { headers: { Authorization: 'Bearer abc' } }],
    [
      { type: 'http', scheme: 'Basic' },
      { headers: { Authorization: `Basic ${Buffer.from('zoë:abc').toString('base64')}` } },
    ],
    [{ type: 'oauth2', flows: {} }, { headers: { Authorization: 'Bearer abc' } }],
    [{ type: 'openIdConnect' }, { headers: { Authorization: 'Bearer abc' } }],
  ])('%j is sent, and demanded', (scheme, sent) => {
    const call = secured({ scheme });
    expect(call().status).toBe(401);
    expect(call(signed(call, {})).status).toBe(401);
    const request = signed(call, { value: 'abc', user: 'zoë' });
    expect(request).toEqual({ url: '/things', headers: {}, ...sent });
    expect(call(request).status).toBe(200);
  });

  test.each(['abc', 'Token abc', ' token  abc\n', 'Token Token abc', 'Authorization: Token abc'])(
    'a token pasted as %j has its prefix once',
    (value) => expect(signed(secured({ token }), { value }).headers).toEqual({ Authorization: 'Token abc' }),
  );

  test('a token may begin with the letters of its prefix, which alone is no token', () => {
    const call = secured({ token });
    expect(signed(call, { value: 'tokenabc' }).headers.Authorization).toBe('Token tokenabc');
    expect(signed(call, { value: 'Token ' }).headers).toEqual({});
    expect(call({ headers: { authorization: 'Bearer abc' } }).status).toBe(401);
  });

  test('schemes of one requirement are all needed, and of several any one', () => {
    const schemes = { token, key: { type: 'apiKey', in: 'header', name: 'X-Key' } };
    const request = { headers: { 'x-key': 'abc' } };
    expect(secured(schemes)(request).status).toBe(401);
    const either = secured(schemes, [{ token: [] }, { key: [] }]);
    expect(either(request).status).toBe(200);
    expect(signed(either, { value: 'abc' }).headers).toEqual({ Authorization: 'Token abc' });
    expect(secured(schemes, [{ token: [] }, {}])().status).toBe(200);
  });

  test('a certificate is assumed, and an operation may waive credentials', () => {
    expect(secured({ tls: { type: 'mutualTLS' } })().status).toBe(200);
    const open = sandbox(
      { security: [] },
      { security: [{ token: [] }], components: { securitySchemes: { token } } },
    );
    expect(open().status).toBe(200);
  });
});

describe('bodies', () => {
  test('every fault is listed under its field', () => {
    const schema = {
      required: ['name', 'a/b "c"'],
      additionalProperties: false,
      properties: {
        name: { type: 'string', maxLength: 3, pattern: '^[a-z\\_\\-]+$' },
        größe: { enum: ['S', 'M'] },
        items: { type: 'array', items: ref('Item') },
      },
    };
    const Item = {
      required: ['id'],
      properties: { count: { type: 'integer', minimum: 1, exclusiveMinimum: true } },
    };
    expect(
      errorsFor(schema, { name: 'ABCD', größe: 'L', items: [{ id: 1 }, { count: 1 }], extra: 1 }, { Item }),
    ).toEqual({
      'a/b "c"': REQUIRED,
      name: ['Must have a length of at most 3.', 'Must match the pattern ^[a-z\\_\\-]+$'],
      größe: ['Must be one of: S, M.'],
      'items[1].id': REQUIRED,
      'items[1].count': ['Must be more than 1.'],
      extra: ['This field is not allowed.'],
    });
  });

  test('null is allowed as either version says it', () => {
    const properties = {
      a: { type: 'integer', nullable: true },
      b: { type: ['null', 'integer'] },
      c: { type: 'integer' },
    };
    expect(errorsFor({ properties }, { a: null, b: null, c: null })).toEqual({
      c: ['Must be of type integer.'],
    });
    expect(errorsFor({ properties }, { a: 'x' })).toEqual({ a: ['Must be of type integer.'] });
  });

  test('what only the server sets is neither required nor checked', () => {
    const Base = { properties: { id: { type: 'integer', readOnly: true } } };
    const schema = { allOf: [ref('Base'), { required: ['id', 'name'] }] };
    expect(errorsFor(schema, {}, { Base })).toEqual({ name: REQUIRED });
    expect(errorsFor(schema, { id: 'x', name: '' }, { Base })).toBeUndefined();
  });

  test('a union reports its closest variant', () => {
    const owner = { anyOf: [{ type: 'null' }, { type: 'object', required: ['email'] }] };
    expect(errorsFor({ properties: { owner } }, { owner: {} })).toEqual({ 'owner.email': REQUIRED });
    expect(errorsFor({ oneOf: [{}, {}, { type: 'string' }] }, 1)).toEqual({
      body: ['Must match exactly one of the variants.'],
    });
  });

  test('a discriminator picks among variants that overlap and extend their parent', () => {
    const schemas = {
      Pet: {
        oneOf: [ref('Cat'), ref('Dog')],
        discriminator: { propertyName: 'kind', mapping: { cat: 'Cat' } },
      },
      Cat: { allOf: [ref('Pet'), { properties: { lives: { maximum: 9 } } }] },
      Dog: { allOf: [ref('Pet')] },
    };
    expect(errorsFor(ref('Pet'), { kind: 'Dog', lives: 10 }, schemas)).toBeUndefined();
    expect(errorsFor(ref('Pet'), { kind: 'cat', lives: 10 }, schemas)).toEqual({
      lives: ['Must be 9 or less.'],
    });
    expect(errorsFor(ref('Pet'), { kind: 'fox' }, schemas)).toEqual({ kind: ['Must be one of: cat, Dog.'] });
  });

  test('a discriminator with no mapping takes the values that its variants allow', () => {
    const schemas = {
      Pay: { oneOf: [ref('CardPay'), ref('BankPay')], discriminator: { propertyName: 'method' } },
      CardPay: { required: ['number'], properties: { method: { const: 'card' } } },
      BankPay: { properties: { method: { enum: ['sepa', 'ach'] } } },
    };
    expect(errorsFor(ref('Pay'), { method: 'ach' }, schemas)).toBeUndefined();
    expect(errorsFor(ref('Pay'), { method: 'card' }, schemas)).toEqual({ number: REQUIRED });
    expect(errorsFor(ref('Pay'), { method: 'CardPay' }, schemas)).toEqual({
      method: ['Must be one of: card, sepa, ach.'],
    });
  });

  test('cycles are followed as far as the value goes', () => {
    const Tree = { required: ['name'], properties: { child: ref('Tree') } };
    expect(errorsFor(ref('Tree'), { name: 1, child: { name: 2, child: {} } }, { Tree })).toEqual({
      'child.child.name': REQUIRED,
    });
    expect(errorsFor(ref('Loop'), {}, { Loop: ref('Loop') })).toBeUndefined();
  });

  test('a pattern that JavaScript cannot read refuses nothing', () => {
    expect(errorsFor({ pattern: '(?P<word>\\w+)' }, '!')).toBeUndefined();
  });

  test('a missing body, broken JSON and a wrong type are named, on DELETE too', () => {
    const call = sandbox(
      { requestBody: { required: true, ...json({ schema: { required: ['name'] } }) } },
      { method: 'delete' },
    );
    const send = (body, type = 'application/json; charset=utf-8') =>
      call({ body, headers: { 'Content-Type': type } }).json;
    expect(send('')).toEqual({ body: REQUIRED });
    expect(send('{')).toEqual({ body: [expect.stringContaining('not valid JSON')] });
    expect(send('{}')).toEqual({ name: REQUIRED });
    expect(send('{}', 'text/plain')).toEqual({ 'Content-Type': ['Must be one of: application/json.'] });
  });

  test('the fields of forms are read as their types', () => {
    const schema = {
      required: ['file'],
      properties: { file: { type: 'string', format: 'binary' }, size: { type: 'integer' } },
    };
    const call = sandbox({
      requestBody: {
        content: { 'multipart/form-data': { schema }, 'application/x-www-form-urlencoded': { schema } },
      },
    });
    const body = new FormData();
    body.set('size', 'big');
    expect(call({ body }).json).toEqual({ file: REQUIRED, size: ['Must be of type integer.'] });
    body.set('size', '2');
    body.set('file', new File([], 'a.png'));
    expect(call({ body }).status).toBe(200);
    expect(
      call({ body: 'size=2', headers: { 'Content-Type': 'application/x-www-form-urlencoded' } }).json,
    ).toEqual({ file: REQUIRED });
  });
});

describe('parameters', () => {
  const integer = { type: 'integer' };
  const list = { type: 'array', items: integer };
  const point = { type: 'object', properties: { x: integer } };

  test.each([
    [{ in: 'query', schema: integer }, '?p=#', 'p'],
    [{ in: 'query', schema: list }, '?p=1&p=#', 'p[1]'],
    [{ in: 'query', schema: list, explode: false }, '?p=1,#', 'p[1]'],
    [{ in: 'query', schema: list, style: 'pipeDelimited' }, '?p=1%7C#', 'p[1]'],
    [{ in: 'query', schema: point }, '?x=#', 'p.x'],
    [{ in: 'query', schema: point, style: 'deepObject', explode: true }, '?p[x]=#', 'p.x'],
    [
      { in: 'query', ...json({ schema: { type: 'object', properties: { x: { maximum: 7 } } } }) },
      '?p={"x":#}',
      'p.x',
      '8',
    ],
    [{ in: 'path', schema: integer }, '#', 'p'],
    [{ in: 'path', schema: list, style: 'label', explode: true }, '.1.#', 'p[1]'],
    [{ in: 'path', schema: integer, style: 'matrix' }, ';p=#', 'p'],
  ])('%j is read from %s', (parameter, written, field, bad = 'x') => {
    const path = parameter.in === 'path' ? '/things/{p}' : '/things/';
    const call = sandbox({ parameters: [{ name: 'p', required: true, ...parameter }] }, { path });
    const url = (value) => `/things/${written.replace('#', value)}`;
    expect(call({ url: url('7') }).status).toBe(200);
    expect(Object.keys(call({ url: url(bad) }).json)).toEqual([field]);
    expect(call({ url: '/things/' }).json).toEqual({ p: REQUIRED });
  });

  test('headers and cookies are checked', () => {
    const call = sandbox({
      parameters: [
        { name: 'X-Captcha', in: 'header', required: true },
        { name: 'beta', in: 'cookie', schema: { type: 'boolean' } },
      ],
    });
    expect(call({ headers: { Cookie: 'a=1; beta=yes' } }).json).toEqual({
      'X-Captcha': REQUIRED,
      beta: ['Must be of type boolean.'],
    });
    expect(call({ headers: { 'x-captcha': 'ok', Cookie: 'beta=true' } }).status).toBe(200);
  });

  test('an API that documents 422 alone gets it, and messages can be replaced', () => {
    const call = sandbox({
      parameters: [{ name: 'q', in: 'query', required: true }],
      responses: { 200: {}, 422: {} },
    });
    const labels = { ...sandboxLabels, sandboxRequired: 'Fehlt.' };
    expect(call({}, { labels })).toMatchObject({ status: 422, json: { q: ['Fehlt.'] } });
  });
});

describe('paging', () => {
  const envelope = {
    count: 1,
    next: null,
    previous: null,
    results: [{ uuid: '06e5c0d0-f9ea-4d95-a5e5-f9dc4f6f37cf' }],
  };
  function pager(names, example = envelope) {
    const parameters = names.map((name) => ({
      name,
      in: 'query',
      schema: { type: name === 'q' ? 'string' : 'integer' },
    }));
    const call = sandbox({ parameters, responses: { 200: json({ example }) } }, { method: 'get' });
    return (url) => call({ url: url.replace(SERVER, '') });
  }

  test.each([
    ['page', 'page_size'],
    ['offset', 'limit'],
  ])('by %s, the links lead through every item once and back', (position, size) => {
    const get = pager([position, size, 'q']);
    const pages = [get(`/things?q=a&${size}=7`).json];
    while (pages.at(-1).next) pages.push(get(pages.at(-1).next).json);
    expect(pages.map(({ results }) => results.length)).toEqual([7, 7, 7, 4]);
    expect(new Set(pages.flatMap(({ results }) => results.map(({ uuid }) => uuid))).size).toBe(
      pages[0].count,
    );
    expect(pages[0]).toMatchObject({ previous: null, next: expect.stringContaining('q=a') });
    expect(pages[0].results[0]).toEqual(envelope.results[0]);
    expect(get(pages[1].previous).json.results).toEqual(pages[0].results);
  });

  test('past the end, a page is not found and an offset is empty', () => {
    for (const page of [0, 4]) expect(pager(['page'])(`/things?page=${page}`).status).toBe(404);
    expect(pager(['offset'])('/things?offset=99').json).toMatchObject({ results: [], next: null });
  });

  test('a bare list is paged, and a stated total is kept within bounds', () => {
    expect(pager(['page', 'per_page'], [{ id: 1 }])('/things?page=2&per_page=2').json).toEqual([
      { id: 3 },
      { id: 4 },
    ]);
    const huge = pager(['page', 'page_size'], { ...envelope, count: 1e9 })('/things?page_size=1000000000');
    expect(huge.json.results).toHaveLength(10_000);
  });

  test('a limit alone is no paging', () => {
    expect(pager(['limit'])('/things?limit=5').json).toEqual(envelope);
  });
});

describe('replies', () => {
  const call = sandbox({
    parameters: [{ name: 'q', in: 'query', required: true }],
    responses: {
      201: {
        headers: { Location: { example: '/things/1' } },
        ...json({ example: { id: exactNumber('9007199254740993') } }),
      },
      409: json({
        schema: { properties: { detail: { example: 'Busy' }, secret: { type: 'string', writeOnly: true } } },
      }),
      '5XX': { content: { 'text/plain': { example: 'Down' } } },
      default: {},
    },
  });

  test('a good request gets the example as written, with its headers', () => {
    const reply = call({ url: '/things?q=1' });
    expect(reply).toMatchObject({ status: 201, reason: 'example', headers: { Location: '/things/1' } });
    expect(reply.body).toContain('"id": 9007199254740993');
  });

  test('any documented response can be had, whatever the request', () => {
    expect(call({}, { respondWith: '409' }).json).toEqual({ detail: 'Busy' });
    expect(call({}, { respondWith: '5XX' })).toMatchObject({
      status: 500,
      body: 'Down',
      reason: 'requested',
    });
    expect(call({}, { respondWith: 'default' }).status).toBe(500);
  });

  test('a download is a file, and HEAD has no body', () => {
    expect(sandbox({ responses: { 200: { content: { 'application/zip': {} } } } })().body.size).toBe(22);
    expect(sandbox({ responses: { default: json({ example: 1 }) } }, { method: 'head' })()).toMatchObject({
      status: 200,
      body: undefined,
    });
  });
});

describe('patterns that backtrack', () => {
  const words = '^(\\w+\\s?)*$';
  const refused = `${'word'.repeat(20)}!`;

  test('a value is checked at once, and the error shows the pattern', () => {
    expect(errorsFor({ pattern: words }, 'two words')).toBeUndefined();
    expect(errorsFor({ pattern: words }, refused)).toEqual({ body: [`Must match the pattern ${words}`] });
  });

  test('a format beside the pattern is checked too', () => {
    const schema = { pattern: words, format: 'ipv4' };
    expect(errorsFor(schema, 'word')).toEqual({ body: ['Must be a valid ipv4.'] });
    expect(errorsFor(schema, '192.0.2.1')).toEqual({ body: [`Must match the pattern ${words}`] });
  });

  test('keys are matched at once, by each pattern', () => {
    const schema = {
      patternProperties: { [words]: { type: 'integer' }, '^([a-z]+)+$': { minimum: 2 } },
      additionalProperties: false,
    };
    expect(errorsFor(schema, { one: 2, 'two words': 1 })).toBeUndefined();
    expect(errorsFor(schema, { one: 1.5 }).one).toEqual(
      expect.arrayContaining(['Must be of type integer.', 'Must be 2 or more.']),
    );
    expect(errorsFor(schema, { [refused]: 1 })).toEqual({ [refused]: ['This field is not allowed.'] });
  });

  test('a schema that is used again is matched against the new keys', () => {
    const [document, schema] = [{}, { patternProperties: { [words]: true }, additionalProperties: false }];
    const fits = (key) => fitsSchemas(document, [schema], { [key]: 1 });
    expect(['one', 'two', refused].map(fits)).toEqual([true, true, false]);
  });

  test('text that is too long to check is accepted', () => {
    expect(errorsFor({ pattern: words }, refused.repeat(5000))).toBeUndefined();
  });

  test('a URL with a long host name is checked at once', () => {
    const host = 'a'.repeat(60);
    expect(errorsFor({ format: 'url' }, `https://${host}.example.com/a`)).toBeUndefined();
    expect(errorsFor({ format: 'url' }, `https://${host} b`)).toEqual({ body: ['Must be a valid url.'] });
  });
});

test('a path parameter is found in a path that is not ASCII', () => {
  const parameters = [{ name: 'id', in: 'path', schema: { type: 'integer' } }];
  const call = sandbox({ parameters }, { path: '/città/{id}', method: 'get' });
  expect(call({ url: '/citt%C3%A0/7' }).status).toBe(200);
  expect(call({ url: '/citt%C3%A0/x' }).json).toEqual({ id: ['Must be of type integer.'] });
});
