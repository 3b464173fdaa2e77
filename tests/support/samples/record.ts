// Runs samples as a reader would, against a server on loopback that records what arrives.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { payloadOf } from '../../../packages/api-reference/src/model/request/payload.ts';
import { filesOf } from '../../../packages/api-reference/src/model/samples/languages/bodies.ts';
import { sampleRequest } from '../../../packages/api-reference/src/model/samples/request.ts';
import { snippetOf } from '../../../packages/api-reference/src/model/samples/snippets.ts';
import { DOTNET_ENV } from '../../../scripts/toolchains.mjs';
import { createSite } from '../site.ts';
import { RUNNERS } from './runners.ts';

const run = promisify(execFile);

/** Not valid UTF-8, and with each kind of line end, so that a client must treat it as bytes. */
export const FILE_BYTES = Buffer.from('pixels\r\n\n\u00FF\u0000', 'latin1');
export const replyTo = (index) => `reply ${index}.`;

const withoutProxy = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name)),
);

/** Sends each operation's sample in a language. Gives the requests, what arrived of each, and what was printed. */
export async function recordSamples(language, operations) {
  const received = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    response.end(replyTo(received.push({ method, url, headers, body: await buffer(request) }) - 1));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const servers = [{ url: `http://127.0.0.1:${server.address().port}/v1/` }];
  const requests = operations.map(({ document, operation }) =>
    sampleRequest(document, { ...operation, servers }),
  );
  const { files, commands } = RUNNERS[language](requests.map((request) => snippetOf(request, language).code));
  const uploads = requests.flatMap(filesOf).map(({ name }) => [name, FILE_BYTES]);
  const folder = createSite({ ...files, ...Object.fromEntries(uploads) });
  if (requests.some(({ needsCertificate }) => needsCertificate))
    commands.unshift(
      'openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=reader -keyout client.pem -out client.pem'.split(
        ' ',
      ),
    );
  try {
    let printed = '';
    for (const [program, ...args] of commands) {
      const options = { cwd: folder.root, env: { ...withoutProxy, ...DOTNET_ENV }, maxBuffer: 1e8 };
      ({ stdout: printed } = await run(program, args, options).catch((error) => {
        throw new Error(`${error.message}\n${error.stdout}`);
      }));
    }
    const saved = requests.map(({ saveAs }) => saveAs && readFileSync(join(folder.root, saveAs), 'utf8'));
    return { requests, received, printed, saved };
  } finally {
    server.close();
    server.closeAllConnections();
    folder.remove();
  }
}

/** Clients differ in the layout of JSON, the order of names and of a part's headers, the spelling of a space and the boundary. */
function comparableBody(kind, bytes, type = '') {
  if (kind === 'json')
    return JSON.parse(bytes.toString().replace(/(?<=[:,[\s])\d{16,}(?=\s*[,\]}])/g, '"$& as a number"'));
  if (kind === 'form')
    return bytes
      .toString()
      .replaceAll('+', '%20')
      .replaceAll('*', '%2A')
      .replaceAll('%7E', '~')
      .split('&')
      .toSorted((a, b) => a.split('=')[0].localeCompare(b.split('=')[0]));
  const text = bytes.toString('latin1');
  const boundary = /boundary=(.+)/.exec(type)?.[1];
  if (kind !== 'multipart') return text;
  return text
    .replaceAll(boundary, 'BOUNDARY')
    .replace(/(?<=--BOUNDARY\r\n)(.+\r\n)+/g, (head) =>
      head
        .split(/(?<=\n)/)
        .toSorted()
        .join(''),
    )
    .trimEnd();
}

function comparable(request, { method, url, headers, body }) {
  const header = (name) => new Headers(headers).get(name);
  return {
    method,
    url,
    headers: Object.keys(request.headers).map(
      (name) => `${name}: ${header(name)?.replace(/; boundary=.*/, '')}`,
    ),
    body: comparableBody(request.body?.kind, body, header('content-type')),
  };
}

const withBytes = (value) => (value instanceof File ? new File([FILE_BYTES], value.name) : value);

/** What arrived of a sample and what Try it sends for the same request, in forms that must be equal. */
export async function arrivedAndExpected(request, arrived) {
  const { file, parts } = request.body ?? {};
  const { headers, body } = payloadOf({
    ...request,
    body: request.body && {
      ...request.body,
      file: withBytes(file),
      parts: parts?.map((part) => ({ ...part, value: withBytes(part.value) })),
    },
  });
  const url = request.url.replace(/^http:\/\/[^/]+/, '');
  const bytes = Buffer.from(await new Response(body).arrayBuffer());
  return [
    comparable(request, arrived),
    comparable(request, { method: request.method, url, headers, body: bytes }),
  ];
}
