import { writeJson } from '../../json.ts';
import type { Part } from '../../request/wire.ts';
import type { SampleRequest } from '../request.ts';
import {
  filesOf,
  formPieces,
  hasRepeats,
  isFormData,
  isPlainPair,
  withoutType,
  writtenMultipart,
} from './bodies.ts';
import {
  doubleQuote,
  hasExactNumber,
  lines,
  listOf,
  literalOf,
  paragraphs,
  compact,
  type Syntax,
} from './code.ts';

const unit = '  ';

const quote = (text: string) =>
  `'${doubleQuote(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (mark) => (mark === '\\"' ? '"' : mark === "'" ? "\\'" : mark))}'`;

function keyOf(name: string): string {
  // Written plainly, this key would set the object's prototype.
  if (name === '__proto__') return `[${quote(name)}]`;
  return /^[a-z_$][\w$]*$/i.test(name) ? name : quote(name);
}

const syntax: Syntax = { unit, quote, member: (key, value) => `${keyOf(key)}: ${value}` };

const open = ({ name }: File, type?: string) =>
  `await openAsBlob(${quote(name)}${type ? `, { type: ${quote(type)} }` : ''})`;

function append({ name = '', value, contentType }: Part): string {
  if (typeof value !== 'string')
    return `form.append(${quote(name)}, ${open(value, contentType)}, ${quote(value.name)});`;
  // With an empty file name, the part is still text.
  const text = contentType
    ? `new Blob([${quote(value)}], { type: ${quote(contentType)} }), ''`
    : quote(value);
  return `form.append(${quote(name)}, ${text});`;
}

function bodyOf(
  request: SampleRequest,
  takesFormData: boolean,
): { headers: Record<string, string>; code?: string; before?: string } {
  const { headers, body } = request;
  if (!body) return { headers };
  if (body.kind === 'json')
    return {
      headers,
      code: hasExactNumber(body.value)
        ? quote(writeJson(body.value))
        : `JSON.stringify(${literalOf(body.value, syntax)})`,
    };
  if (body.kind === 'text') return { headers, code: quote(body.text) };
  if (body.kind === 'file') return { headers, code: open(body.file) };
  if (body.kind === 'form') {
    const { pairs } = body;
    if (!pairs.every(isPlainPair)) return { headers, code: formPieces(pairs).map(quote).join(` +\n${unit}`) };
    const fields = hasRepeats(pairs)
      ? listOf(
          '[',
          pairs.map(({ name, value }) => `[${quote(name)}, ${quote(value)}]`),
          ']',
          unit,
        )
      : literalOf(Object.fromEntries(pairs.map(({ name, value }) => [name, value])), syntax);
    return { headers, code: `new URLSearchParams(${fields})` };
  }
  // FormData changes the line ends of text.
  if (
    takesFormData &&
    isFormData(request) &&
    !body.parts.some(({ value }) => typeof value === 'string' && /[\r\n]/.test(value))
  )
    return {
      headers: withoutType(headers),
      before: lines('const form = new FormData();', ...body.parts.map(append)),
      code: 'form',
    };
  const written = writtenMultipart(request, body.parts);
  const chunks = written.chunks.map((chunk) => (typeof chunk === 'string' ? quote(chunk) : open(chunk)));
  return { headers: written.headers, code: `new Blob(${listOf('[', chunks, ']', unit)})` };
}

/** `fetch` sends no body with GET and shows no certificate, but Node's own client does. */
function withNodeClient(request: SampleRequest): string {
  const { method, url, needsCertificate, saveAs } = request;
  const { headers, code, before } = bodyOf(request, false);
  const pem = `readFileSync('client.pem')`;
  const names = compact(
    filesOf(request).length > 0 && 'openAsBlob',
    needsCertificate && 'readFileSync',
    saveAs && 'writeFileSync',
  );
  const allHeaders = compact(
    ...Object.entries(headers).map(([name, value]) => syntax.member(name, quote(value))),
    code && `'Content-Length': body.length`,
  );
  const options = compact(
    `method: ${quote(method)}`,
    allHeaders.length > 0 && `headers: ${listOf('{', allHeaders, '}', unit)}`,
    needsCertificate && `cert: ${pem}`,
    needsCertificate && `key: ${pem}`,
  );
  return paragraphs(
    lines(
      `import { once } from 'node:events';`,
      names.length > 0 && `import { ${names.join(', ')} } from 'node:fs';`,
      `import { request } from 'node:${url.startsWith('http:') ? 'http' : 'https'}';`,
      `import { buffer } from 'node:stream/consumers';`,
    ),
    before,
    lines(
      code && `const body = Buffer.from(await new Response(${code}).arrayBuffer());`,
      `const outgoing = request(${quote(url)}, ${listOf('{', options, '}', unit)});`,
      `const [response] = await once(outgoing.end(${code ? 'body' : ''}), 'response');`,
    ),
    saveAs
      ? `writeFileSync(${quote(saveAs)}, await buffer(response));`
      : 'console.log(response.statusCode, String(await buffer(response)));',
  );
}

export function javascript(request: SampleRequest): string {
  const { method, url, body, needsCertificate, saveAs } = request;
  if (needsCertificate || method === 'TRACE' || (method === 'GET' && body)) return withNodeClient(request);
  const { headers, code, before } = bodyOf(request, true);
  const options = compact(
    method !== 'GET' && `method: ${quote(method)}`,
    Object.keys(headers).length > 0 && `headers: ${literalOf(headers, syntax)}`,
    code && `body: ${code}`,
  );
  const names = compact(filesOf(request).length > 0 && 'openAsBlob', saveAs && 'writeFileSync');
  return paragraphs(
    names.length > 0 && `import { ${names.join(', ')} } from 'node:fs';`,
    before,
    `const response = await fetch(${quote(url)}${options.length > 0 ? `, ${listOf('{', options, '}', unit)}` : ''});`,
    saveAs
      ? `writeFileSync(${quote(saveAs)}, Buffer.from(await response.arrayBuffer()));`
      : 'console.log(response.status, await response.text());',
  );
}
