// Each sample is run as a reader would run it, against a server that records what arrives.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { findPython } from '../../../scripts/python.mjs';
import { compileApiSite } from '../../support/apiSite.ts';
import { codeOf, json, ok, openapi } from '../../support/openapi.ts';
import { siteOf } from '../../support/cli.ts';

const AWKWARD = `@it's $HOME; \`id\` "q" \\n a: true,\nü $&`;

let received;
const server = createServer(async (request, response) => {
  received = new Request(`http://127.0.0.1${request.url}`, {
    method: request.method,
    headers: request.headers,
    body: request.method === 'HEAD' ? undefined : await buffer(request),
  });
  response.end();
}).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close());

const RUNNERS = [
  ['curl', 0, ['sh', '-c']],
  ['Python', 1, [findPython(), '-c']],
  ['JavaScript', 2, [process.execPath, '--input-type=module', '-e']],
];

for (const [language, index, [program, ...flags]] of RUNNERS) {
  // `npm run test:full` installs Python and its `requests` if need be, and runs this file again.
  describe.skipIf(!program)(language, () => {
    async function send(method, operation, edit = (text) => text) {
      const servers = [
        { url: 'http://127.0.0.1:{port}/v1/', variables: { port: { default: `${server.address().port}` } } },
      ];
      const id = { name: 'id', in: 'path', required: true, schema: { type: 'string' }, example: "a/b (c's)" };
      const site = await compileApiSite({
        'openapi.yaml': edit(
          openapi({
            servers,
            paths: { '/things/{id}': { parameters: [id], [method]: { responses: ok, ...operation } } },
          }),
        ),
      });
      const { root: cwd } = siteOf({ 'photo.png': 'pixels', 'body.zip': 'packed' });
      await promisify(execFile)(program, [...flags, codeOf(site.operations()[0].samples[index])], {
        cwd,
        env: { PATH: process.env.PATH },
      });
      return received;
    }
    const bodyOf = (type, media) => ({ requestBody: { content: { [type]: media } } });

    test('sends awkward text in path, query, header and the body of a DELETE unchanged', async () => {
      const example = [{ [AWKWARD]: AWKWARD, 'a.b': [null, true, 1.5] }];
      const parameter = (name, place, value) => ({
        name,
        in: place,
        required: true,
        example: value,
        schema: {},
      });
      const request = await send('delete', {
        parameters: [
          parameter('$filter', 'query', AWKWARD),
          parameter('tag', 'query', ['a', 'b']),
          parameter('X-Note', 'header', `it's "$HOME"`),
        ],
        requestBody: json({}, { example }),
      });
      const { pathname, searchParams } = new URL(request.url);
      expect([request.method, decodeURIComponent(pathname.split('/')[3])]).toEqual(['DELETE', "a/b (c's)"]);
      expect([...searchParams]).toEqual([
        ['$filter', AWKWARD],
        ['tag', 'a'],
        ['tag', 'b'],
      ]);
      expect(request.headers.get('x-note')).toBe(`it's "$HOME"`);
      expect(await request.json()).toEqual(example);
    });

    test('keeps every digit of a long number', async () => {
      const request = await send('post', { requestBody: json({}, { example: { id: 'LONG' } }) }, (text) =>
        text.replace('"LONG"', '9007199254740993'),
      );
      expect(await request.text()).toMatch(/"id": ?9007199254740993\s*}/);
    });

    test('sends forms', async () => {
      const note = { type: 'string', example: AWKWARD.replace('\n', ' ') };
      const schema = { properties: { note, photo: { type: 'string', contentMediaType: 'image/png' } } };
      const multipart = await (await send('put', bodyOf('multipart/form-data', { schema }))).formData();
      expect([multipart.get('note'), await multipart.get('photo').text()]).toEqual([note.example, 'pixels']);
      const plain = await (
        await send('put', bodyOf('application/x-www-form-urlencoded', { example: { 'a b': [AWKWARD, '&'] } }))
      ).formData();
      expect(plain.getAll('a b')).toEqual([AWKWARD, '&']);
    });

    test('sends text and files, and ends a HEAD request', async () => {
      expect(await (await send('put', bodyOf('text/plain', { example: AWKWARD }))).text()).toBe(AWKWARD);
      expect(await (await send('put', bodyOf('application/zip', {}))).text()).toBe('packed');
      expect((await send('head')).method).toBe('HEAD');
    });
  });
}
