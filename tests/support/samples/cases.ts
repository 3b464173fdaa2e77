import { exactNumber } from '../../../packages/api-reference/src/model/json.ts';
import { listOperations } from '../../../packages/api-reference/src/model/operations.ts';
import { json } from '../openapi.ts';
import { arrivedAndExpected, FILE_BYTES, recordSamples, replyTo } from './record.ts';

const LINE = `@it's $HOME; \`id\` "q" """ \\n \\u0041 #{a} {$b} a: true, ü 😀 $& 100% *~`;
const AWKWARD = `${LINE}\n\t\r\u2028\u0085\u0008 end`;
const FORM = 'application/x-www-form-urlencoded';

const parameter = (name, place, example, rules) => ({ name, in: place, required: true, example, ...rules });
const body = (type, media) => ({ requestBody: { required: true, content: { [type]: media } } });
const file = { type: 'string', contentMediaType: 'image/png' };
const part = (name, rest) => `Content-Disposition: form-data; name="${name}"${rest}\r\n--`;

/** By name, an operation. `url` and `has` state, apart from the serialiser, its target and bytes of its body. */
const CASES = {
  'awkward text in the path, the query, a header and the body of a DELETE': {
    method: 'delete',
    path: '/things/{id}',
    parameters: [
      parameter('id', 'path', "a/b (c's)"),
      parameter('$filter', 'query', AWKWARD),
      parameter('X-Note', 'header', `it's "$HOME" #{a}`),
    ],
    requestBody: json(
      {},
      { example: [{ [AWKWARD]: AWKWARD, 'a.b': [null, true, 1.5, {}, []], ['__proto__']: 1 }] },
    ),
  },
  'parameters in their styles': {
    method: 'get',
    path: '/things/{ids}/{at}',
    parameters: [
      parameter('ids', 'path', ['a', 'b']),
      parameter('at', 'path', { x: 1, y: 2 }, { style: 'matrix', explode: true }),
      parameter('next', 'query', '/a/b?c:d', { allowReserved: true }),
      parameter('tag', 'query', ['a', 'b'], { style: 'pipeDelimited' }),
      parameter('by', 'query', { size: 1 }, { style: 'deepObject' }),
      parameter('prefs', 'cookie', { a: 'x%2Cy', b: 2 }, { style: 'cookie' }),
    ],
    url: '/v1/things/a,b/;x=1;y=2?next=/a/b?c:d&tag=a%7Cb&by%5Bsize%5D=1',
  },
  'a whole query string': {
    parameters: [parameter('all', 'querystring', { q: 'a + b' }, { content: { [FORM]: {} } })],
    url: '/v1/things?q=a+%2B+b',
  },
  'a long number': {
    requestBody: json({}, { example: { id: exactNumber('9007199254740993') } }),
    has: ['9007199254740993'],
  },
  'an object whose keys are indexes': {
    method: 'patch',
    ...body('application/merge-patch+json', { example: { 0: 'a' } }),
  },
  'an empty object': { requestBody: json({ type: 'object' }) },
  'a form with styles': {
    ...body(FORM, {
      example: { meta: { order: 7 }, codes: ['p', 'q'], next: '/a' },
      encoding: { meta: { style: 'deepObject' }, codes: { explode: false }, next: { allowReserved: true } },
    }),
    has: ['meta%5Border%5D=7&codes=p,q&next=/a'],
  },
  'a form with awkward text': body(FORM, { example: { 'a b': AWKWARD, json: { a: 1 }, empty: '' } }),
  'a form with a repeated name': body(FORM, { example: { tag: ['a', '&'] } }),
  'a multipart form with only text': {
    ...body('multipart/form-data', { example: { note: LINE, size: 2 } }),
    has: [part('size', '\r\n\r\n2')],
  },
  'a multipart form with a file': {
    ...body('multipart/form-data', { schema: { properties: { name: { type: 'string' }, photo: file } } }),
    has: [
      part(
        'photo',
        `; filename="photo.png"\r\nContent-Type: image/png\r\n\r\n${FILE_BYTES.toString('latin1')}`,
      ),
    ],
  },
  'a multipart form with typed parts': {
    ...body('multipart/form-data', {
      example: { meta: { a: 'x;y' }, note: LINE, tag: ['a', 'b'] },
      encoding: { note: { contentType: 'text/markdown; charset=utf-8' } },
    }),
    has: [part('meta', '\r\nContent-Type: application/json\r\n\r\n{"a":"x;y"}')],
  },
  'a multipart form with line ends': body('multipart/form-data', { example: { note: AWKWARD } }),
  'a part with a header': body('multipart/related', {
    schema: { properties: { photo: file } },
    encoding: { photo: { headers: { 'Content-ID': { required: true, example: '<a>' } } } },
  }),
  'parts with no names': body('multipart/mixed', {
    schema: {
      prefixItems: [
        { type: 'object', example: { a: 1 } },
        { type: 'string', example: 'b' },
      ],
    },
    prefixEncoding: [{}, { contentType: 'text/html' }],
  }),
  text: { method: 'put', ...body('text/plain', { example: AWKWARD }) },
  'a file, with headers about it': {
    method: 'put',
    parameters: [parameter('Content-Language', 'header', 'fr'), parameter('Content-Length', 'header', 1)],
    ...body('application/zip', {}),
    has: [FILE_BYTES.toString('latin1')],
  },
  'a GET with a body': { method: 'get', requestBody: json({}, { example: { q: 'ü' } }) },
  'a HEAD': { method: 'head' },
  'a client certificate and keys': {
    security: [{ certificate: [], query: [], cookie: [] }],
    url: '/v1/things?key=YOUR_API_KEY',
  },
  'a download': { method: 'get', responses: { 200: { content: { 'application/pdf': {} } } } },
};

const securitySchemes = {
  certificate: { type: 'mutualTLS' },
  query: { type: 'apiKey', in: 'query', name: 'key' },
  cookie: { type: 'apiKey', in: 'cookie', name: 'session' },
};

const operations = Object.entries(CASES).map(
  ([name, { method = 'post', path = '/things', url, has, ...definition }]) => {
    const document = { paths: { [path]: { [method]: definition } }, components: { securitySchemes } };
    return { name, url, has, document, operation: listOperations(document)[0] };
  },
);
const withBody = operations.find(({ name }) => name === 'an object whose keys are indexes');
operations.push({
  ...withBody,
  name: 'a method that clients have no name for',
  operation: { ...withBody.operation, method: 'REPORT' },
});

/** Each sample in a language must send what Try it sends, and print or save the response. */
export async function checkSamples(language, expect) {
  const { requests, received, printed, saved } = await recordSamples(language, operations);
  expect(received).toHaveLength(operations.length);
  for (const [index, { name, url, has = [] }] of operations.entries()) {
    const [arrived, expected] = await arrivedAndExpected(requests[index], received[index]);
    expect.soft(arrived, name).toEqual(expected);
    if (url) expect.soft(received[index].url, name).toBe(url);
    for (const bytes of has) expect.soft(received[index].body.toString('latin1'), name).toContain(bytes);
    if (arrived.method !== 'HEAD') expect.soft(saved[index] ?? printed, name).toContain(replyTo(index));
  }
}
