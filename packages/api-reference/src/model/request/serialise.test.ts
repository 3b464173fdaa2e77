import { describe, expect, test } from 'vitest';
import { listOperations } from '../operations.ts';
import { payloadOf } from './payload.ts';
import { serialiseParameter, serialiseRequest } from './serialise.ts';

const write = (parameter, value) => serialiseParameter({}, { name: 'color', ...parameter }, value);

function requestFor(definition, values, path = '/things') {
  const document = { paths: { [path]: { post: definition } } };
  return serialiseRequest(document, listOperations(document)[0], {
    server: 'https://a.example/',
    parameters: {},
    ...values,
  });
}

const bodyFor = (mediaType, media, given) =>
  payloadOf(
    requestFor({ requestBody: { content: { [mediaType]: media } } }, { body: { mediaType, ...given } }),
  );

describe('the examples of OpenAPI 3.2.0', () => {
  const VALUES = ['', 'blue', ['blue', 'black', 'brown'], { R: 100, G: 200, B: 150 }];
  // The table "Style Examples", with empty text for its first column. `null` is a cell that it leaves undefined.
  const TABLE = [
    ['path', 'matrix', false, ';color', ';color=blue', ';color=blue,black,brown', ';color=R,100,G,200,B,150'],
    [
      'path',
      'matrix',
      true,
      ';color',
      ';color=blue',
      ';color=blue;color=black;color=brown',
      ';R=100;G=200;B=150',
    ],
    ['path', 'label', false, '.', '.blue', '.blue,black,brown', '.R,100,G,200,B,150'],
    ['path', 'label', true, '.', '.blue', '.blue.black.brown', '.R=100.G=200.B=150'],
    ['path', 'simple', false, '', 'blue', 'blue,black,brown', 'R,100,G,200,B,150'],
    ['header', 'simple', true, '', 'blue', 'blue,black,brown', 'R=100,G=200,B=150'],
    ['query', 'form', false, 'color=', 'color=blue', 'color=blue,black,brown', 'color=R,100,G,200,B,150'],
    [
      'query',
      'form',
      true,
      'color=',
      'color=blue',
      'color=blue&color=black&color=brown',
      'R=100&G=200&B=150',
    ],
    [
      'query',
      'spaceDelimited',
      false,
      null,
      null,
      'color=blue%20black%20brown',
      'color=R%20100%20G%20200%20B%20150',
    ],
    [
      'query',
      'pipeDelimited',
      false,
      null,
      null,
      'color=blue%7Cblack%7Cbrown',
      'color=R%7C100%7CG%7C200%7CB%7C150',
    ],
    [
      'query',
      'deepObject',
      undefined,
      null,
      null,
      null,
      'color%5BR%5D=100&color%5BG%5D=200&color%5BB%5D=150',
    ],
    ['cookie', 'cookie', false, 'color=', 'color=blue', 'color=blue,black,brown', 'color=R,100,G,200,B,150'],
    [
      'cookie',
      'cookie',
      true,
      'color=',
      'color=blue',
      'color=blue; color=black; color=brown',
      'R=100; G=200; B=150',
    ],
  ];

  test.each(TABLE)('in %s, style %s with explode %s', (place, style, explode, ...cells) => {
    const parameter = { in: place, style, explode };
    expect(VALUES.map((value, index) => (cells[index] === null ? null : write(parameter, value)))).toEqual(
      cells,
    );
    if (cells[0] !== null) expect(write(parameter, null)).toBe(cells[0]);
  });

  const content = (type) => ({ content: { [type]: {} } });
  test.each([
    [{ in: 'header' }, [12345678, 90099], '12345678,90099'],
    [
      { in: 'cookie', style: 'cookie' },
      { greeting: 'Hello%2C world!', code: 42 },
      'greeting=Hello%2C world!; code=42',
    ],
    [{ in: 'cookie', name: 'greeting' }, 'Hello, world!', 'greeting=Hello%2C%20world%21'],
    [{ in: 'path' }, 'diṅnāga', 'di%E1%B9%85n%C4%81ga'],
    [
      { in: 'query', name: 'thing' },
      ['one thing', 'another thing'],
      'thing=one%20thing&thing=another%20thing',
    ],
    [
      { in: 'query', name: 'coordinates', ...content('application/json') },
      { lat: 10, long: 60 },
      'coordinates=%7B%22lat%22%3A10%2C%22long%22%3A60%7D',
    ],
    [
      { in: 'querystring', ...content('application/x-www-form-urlencoded') },
      { foo: 'a + b', bar: true },
      'foo=a+%2B+b&bar=true',
    ],
    [
      { in: 'querystring', ...content('application/json') },
      { numbers: [1, 2], flag: null },
      '%7B%22numbers%22%3A%5B1%2C2%5D%2C%22flag%22%3Anull%7D',
    ],
    [{ in: 'querystring', ...content('application/jsonpath') }, '$.a.b[1:1]', '%24.a.b%5B1%3A1%5D'],
    [{ in: 'query' }, { a: 'x+y', b: 'x/y', c: 'x^y' }, 'a=x%2By&b=x%2Fy&c=x%5Ey'],
    [{ in: 'query', allowReserved: true }, { a: 'x%2By', b: 'x/y', c: 'x^y' }, 'a=x%2By&b=x/y&c=x%5Ey'],
    [{ in: 'query' }, {}, ''],
    [{ in: 'query', name: '❤️' }, 'love!', '%E2%9D%A4%EF%B8%8F=love%21'],
  ])('%j with %j', (parameter, value, expected) => {
    expect(write(parameter, value)).toBe(expected);
  });

  test('a form with JSON values', () => {
    const type = 'application/x-www-form-urlencoded';
    const value = { id: 'f81d', address: { streetAddress: '123 Example Dr.', zip: '99999+1234' } };
    expect(bodyFor(type, {}, { value }).body).toBe(
      'id=f81d&address=%7B%22streetAddress%22%3A%22123+Example+Dr.%22%2C%22zip%22%3A%2299999%2B1234%22%7D',
    );
    const encoding = { id: { contentType: 'application/json' } };
    expect(bodyFor(type, { encoding }, { value: { id: 'f81d' } }).body).toBe('id=%22f81d%22');
  });
});

test('a delimiter in the data is encoded, and allowReserved cannot end the query or the segment', () => {
  expect(write({ in: 'query', explode: false }, ['a,b', 'c'])).toBe('color=a%2Cb,c');
  expect(write({ in: 'query', allowReserved: true }, 'a/b?c#d[0] 100%')).toBe(
    'color=a/b?c%23d%5B0%5D%20100%25',
  );
  expect(write({ in: 'path', allowReserved: true }, 'a:b/c?d')).toBe('a:b%2Fc%3Fd');
});

test('deepObject goes on into objects and arrays', () => {
  const written = write(
    { in: 'query', style: 'deepObject' },
    { items: [{ price: 1 }], at: { gt: 2, lt: null } },
  );
  expect(decodeURIComponent(written)).toBe('color[items][0][price]=1&color[at][gt]=2');
});

test('a request joins its parts, and leaves out what has no value', () => {
  const parameters = [
    'path id',
    'query q',
    'query unset',
    'header X-Note',
    'header cookie',
    'cookie a',
    'cookie b',
  ].map((key) => ({ in: key.split(' ')[0], name: key.split(' ')[1] }));
  const values = {
    'path.id': [1, 2],
    'query.q': '',
    'header.X-Note': 'one\r\nX-Other: two',
    'header.cookie': 'c=3',
    'cookie.a': 1,
    'cookie.b': 2,
  };
  expect(requestFor({ parameters }, { parameters: values }, '/café/{id}?list#one')).toEqual({
    method: 'POST',
    url: 'https://a.example/caf%C3%A9/1,2?list&q=',
    headers: { 'X-Note': 'one X-Other: two', cookie: 'c=3; a=1; b=2' },
  });
});

test('a multipart body has the types, styles and headers of its encoding', async () => {
  const encoding = {
    photo: { contentType: 'image/png, image/jpeg', headers: { 'X-Rank': { required: true, example: 3 } } },
    note: { contentType: 'text/markdown' },
    codes: { explode: false },
  };
  const { headers, body } = bodyFor(
    'multipart/form-data',
    { encoding },
    {
      value: { meta: { a: 1 }, note: '# Hi', codes: ['p q', 'r'], gone: null },
      files: { photo: [new File(['pixels'], 'my "cat".jpg', { type: 'image/jpeg' })] },
    },
  );
  const [, boundary] = /^multipart\/form-data; boundary=(\w+)$/.exec(headers['Content-Type']);
  const head = (name) => `--${boundary}\r\nContent-Disposition: form-data; name="${name}"`;
  expect(await body.text()).toBe(
    `${head('meta')}\r\nContent-Type: application/json\r\n\r\n{"a":1}\r\n` +
      `${head('note')}\r\nContent-Type: text/markdown\r\n\r\n# Hi\r\n` +
      `${head('codes')}\r\n\r\np q,r\r\n` +
      `${head('photo')}; filename="my %22cat%22.jpg"\r\nContent-Type: image/jpeg\r\nX-Rank: 3\r\n\r\npixels\r\n` +
      `--${boundary}--\r\n`,
  );
});

test.each([
  ['*/*', { value: { a: 1 } }, 'application/json', '{"a":1}'],
  ['application/x-amz-json-1.1', { value: 'a' }, 'application/x-amz-json-1.1', '"a"'],
  ['application/jsonl', { value: [{ a: 1 }, 2] }, 'application/jsonl', '{"a":1}\n2\n'],
  ['application/json', { text: '{ broken' }, 'application/json', '{ broken'],
  ['image/*', { file: new File(['pixels'], 'a.gif', { type: 'image/gif' }) }, 'image/gif', 'pixels'],
])('a body of %s', async (mediaType, given, type, text) => {
  const { headers, body } = bodyFor(mediaType, {}, given);
  expect([headers['Content-Type'], await new Response(body).text()]).toEqual([type, text]);
});
