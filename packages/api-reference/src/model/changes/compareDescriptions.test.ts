import { expect, test } from 'vitest';
import { compareDescriptions } from './compareDescriptions.ts';

const text = { type: 'string' };
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({ content: { 'application/json': { schema } } });
const both = (schema) => ({ requestBody: json(schema), responses: { 200: json(schema) } });
const api = (post, more) => ({ paths: { '/things': { post } }, ...more });

/** Each change as a line, with `!` before one that breaks. */
const lines = (before, after) =>
  compareDescriptions(before, after).map(
    ({ isBreaking, part, status, schema, field, kind, keyword, from, to, values }) =>
      [isBreaking && '!', part, status, schema, field, kind, keyword, from, to, values?.join()]
        .filter(Boolean)
        .join(' '),
  );

test.each([
  ['a new optional field', {}, { properties: { a: text }, type: 'object' }, 'added', []],
  ['a removed field', { properties: { a: text } }, {}, 'removed', ['response']],
  [
    'a field removed from a closed object',
    { properties: { a: text }, additionalProperties: false },
    { additionalProperties: false },
    'removed',
    ['requestBody', 'response'],
  ],
  [
    'a field that became required',
    { properties: { a: text } },
    { properties: { a: text }, required: ['a'] },
    'nowRequired',
    ['requestBody'],
  ],
  [
    'a field that became optional',
    { properties: { a: text }, required: ['a'] },
    { properties: { a: text } },
    'nowOptional',
    ['response'],
  ],
  ['another type', text, { type: 'integer' }, 'typeChanged', ['requestBody', 'response']],
  ['a wider type', { type: 'integer' }, { type: 'number' }, 'typeChanged', ['response']],
  [
    'a wider format',
    { type: 'integer', format: 'int32' },
    { type: 'integer', format: 'int64' },
    'typeChanged',
    ['response'],
  ],
  ['no more null', { type: ['string', 'null'] }, text, 'typeChanged', ['requestBody']],
  ['a new value', { ...text, enum: ['a'] }, { ...text, enum: ['b', 'a'] }, 'valuesAdded', ['response']],
  [
    'a removed value',
    { ...text, enum: ['a', 'b'] },
    { ...text, enum: ['a'] },
    'valuesRemoved',
    ['requestBody'],
  ],
  ['a new enum', text, { ...text, enum: ['a'] }, 'keywordAdded', ['requestBody']],
  ['a lower maximum', { maxLength: 9 }, { maxLength: 5 }, 'keywordChanged', ['requestBody']],
  ['a lower minimum', { minimum: 9 }, { minimum: 5 }, 'keywordChanged', []],
  [
    'a new variant',
    text,
    { type: undefined, oneOf: [{ type: 'integer' }, text] },
    'variantsAdded',
    ['response'],
  ],
])('%s is judged by direction', (_, before, after, kind, broken) => {
  const changes = compareDescriptions(
    ...[before, after].map((schema) => api(both({ type: 'object', ...schema }))),
  );
  expect(changes.map((change) => change.kind)).toEqual([kind, kind]);
  expect(changes.filter(({ isBreaking }) => isBreaking).map(({ part }) => part)).toEqual(broken);
});

test('a new required field breaks a request, unless only the server sets it', () => {
  const after = { properties: { a: text, id: { ...text, readOnly: true } }, required: ['a', 'id'] };
  expect(lines(api(both({ type: 'object' })), api(both(after)))).toEqual([
    '! requestBody a addedAsRequired',
    'response 200 a added',
    'response 200 id added',
  ]);
});

test('a webhook’s request is judged as a response', () => {
  const hook = (properties) => ({
    webhooks: { paid: { post: { requestBody: json({ properties, required: ['b'] }) } } },
  });
  expect(lines(hook({ a: text, b: text }), hook({ b: text }))).toEqual(['! requestBody a removed']);
});

test('other spellings of the same API are no change', () => {
  const before = {
    security: [{ key: [] }],
    paths: {
      '/things/{id}': {
        parameters: [
          { name: 'id', in: 'path', schema: text },
          { name: 'X-Note', in: 'header', schema: text },
        ],
        post: both({
          properties: {
            a: { type: 'number', nullable: true, minimum: 0, exclusiveMinimum: true },
            b: { oneOf: [ref('Old'), text] },
          },
        }),
      },
    },
    components: {
      schemas: { Old: { properties: { c: text } } },
      securitySchemes: { key: { type: 'http', scheme: 'bearer' } },
    },
  };
  const schema = {
    allOf: [
      { properties: { b: { oneOf: [text, ref('New')] } } },
      { properties: { a: { type: ['null', 'number'], exclusiveMinimum: 0 } } },
    ],
  };
  const parameters = [
    { name: 'x-note', in: 'header', style: 'simple', schema: text },
    { name: 'thing', in: 'path', required: true, schema: text },
  ];
  const after = {
    paths: {
      '/things/{thing}': {
        post: { ...both(schema), parameters, summary: 'New words', security: [{ token: [] }] },
      },
    },
    components: {
      schemas: { New: { properties: { c: text } } },
      securitySchemes: { token: { type: 'http', scheme: 'Bearer' } },
    },
  };
  expect(lines(before, after)).toEqual([]);
});

test('a change in a shared schema is listed once with its operations, through cycles, and the inputs stay as they were', () => {
  const version = (address) => ({
    paths: {
      '/users': { get: { responses: { 200: json({ items: ref('Admin') }) } } },
      '/me': { get: { responses: { 200: json(ref('User')) } } },
      '/other': { get: { responses: { 200: json(text) } } },
    },
    components: {
      schemas: {
        User: {
          properties: { boss: ref('Admin'), addresses: { items: { type: 'object', properties: address } } },
        },
        Admin: { allOf: [ref('User'), { properties: { boss: ref('User') } }] },
      },
    },
  });
  const versions = [version({ zip: text }), version({})];
  const copy = structuredClone(versions);
  expect(lines(...versions)).toEqual(['! response User addresses[].zip removed']);
  expect(compareDescriptions(...versions)[0].operations.map(({ path }) => path)).toEqual(['/users', '/me']);
  expect(versions).toEqual(copy);
});

test('a field that points at another schema is reported at the field', () => {
  const components = { schemas: { Name: text, Count: { type: 'integer' } } };
  const version = (name) =>
    api({ requestBody: json({ properties: { a: ref(name), b: ref(name) } }) }, { components });
  expect(lines(version('Name'), version('Count'))).toEqual([
    '! requestBody a typeChanged string integer',
    '! requestBody b typeChanged string integer',
  ]);
});

test('operations, parameters, bodies and responses, with breaking changes first', () => {
  const query = (name, more) => ({ name, in: 'query', schema: { type: 'array' }, ...more });
  const before = {
    paths: {
      '/gone': { get: {} },
      '/things': {
        post: {
          parameters: [query('old'), query('tags'), query('page')],
          requestBody: { content: { 'application/json': {}, 'text/xml': {} } },
          responses: { 200: { headers: { ETag: {} } }, 202: {}, 404: {} },
        },
      },
    },
  };
  const after = {
    paths: {
      '/new': { get: {} },
      '/things': {
        post: {
          deprecated: true,
          parameters: [query('tags', { explode: false }), query('page', { required: true }), query('sort')],
          requestBody: { required: true, content: { 'application/json; charset=utf-8': {} } },
          responses: { 200: {}, 429: {} },
        },
      },
    },
  };
  expect(lines(before, after)).toEqual([
    '! operation operationRemoved',
    '! query tags styleChanged tags=a&tags=b tags=a,b',
    '! query page nowRequired',
    '! query old removed',
    '! requestBody nowRequired',
    '! requestBody mediaTypesRemoved text/xml',
    '! responseHeader 200 ETag removed',
    '! response 202 removed',
    'operation operationAdded',
    'operation operationDeprecated',
    'query sort added',
    'response 429 added',
    'response 404 removed',
  ]);
});

test.each([
  ['a token where none was needed', [], [{ oauth: [] }], true],
  ['one more scope', [{ oauth: ['read'] }], [{ oauth: ['read', 'write'] }], true],
  ['one scope less', [{ oauth: ['read', 'write'] }], [{ oauth: ['read'] }], false],
  ['one more way in', [{ key: [] }], [{ key: [] }, { oauth: [] }], false],
  ['one way less', [{ key: [] }, { oauth: [] }], [{ key: [] }], true],
  ['a key in another header', [{ key: [] }], [{ moved: [] }], true],
])('security: %s', (_, before, after, isBreaking) => {
  const key = { type: 'apiKey', in: 'header', name: 'X-Key' };
  const components = {
    securitySchemes: { oauth: { type: 'oauth2' }, key, moved: { ...key, name: 'X-Other' } },
  };
  const changes = compareDescriptions(
    ...[before, after].map((security) => api({}, { security, components })),
  );
  expect(changes).toMatchObject([{ kind: 'securityChanged', isBreaking }]);
});

test('a server that moved or went breaks its clients', () => {
  const at = (...urls) => api({}, { servers: urls.map((url) => ({ url })) });
  expect(lines(at('/v1'), at('/v2'))).toEqual(['! operation serverChanged /v1 /v2']);
  expect(lines(at('/v1', '/test'), at('/v1/'))).toEqual(['! operation serverRemoved /test']);
  expect(lines(at('/v1'), at('/v1', '/test'))).toEqual(['operation serverAdded /test']);
});
