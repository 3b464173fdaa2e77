import { writeJson } from '../../json.ts';
import type { Part } from '../../request/wire.ts';
import type { SampleRequest } from '../request.ts';
import { formPieces, hasRepeats, isFormData, isPlainPair, withoutType, writtenMultipart } from './bodies.ts';
import { doubleQuote, hasExactNumber, lines, listOf, literalOf, paragraphs, type Syntax } from './code.ts';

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

function bodyOf(request: SampleRequest): { headers: Record<string, string>; code?: string; before?: string } {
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

export function javascript(request: SampleRequest): string {
  const { method, url, body, needsCertificate, saveAs } = request;
  const { headers, code, before } = bodyOf(request);
  const options = [
    method !== 'GET' && `method: ${quote(method)}`,
    Object.keys(headers).length > 0 && `headers: ${literalOf(headers, syntax)}`,
    code && `body: ${code}`,
  ].flatMap((option) => option || []);
  const sendsFile =
    body?.kind === 'file' ||
    (body?.kind === 'multipart' && body.parts.some(({ value }) => typeof value !== 'string'));
  const imports = [sendsFile && 'openAsBlob', saveAs && 'writeFileSync'].filter(Boolean).join(', ');
  return paragraphs(
    imports && `import { ${imports} } from 'node:fs';`,
    before,
    lines(
      needsCertificate &&
        '// This request needs a client certificate, which fetch takes from its dispatcher.',
      `const response = await fetch(${quote(url)}${options.length > 0 ? `, ${listOf('{', options, '}', unit)}` : ''});`,
    ),
    saveAs
      ? `writeFileSync(${quote(saveAs)}, Buffer.from(await response.arrayBuffer()));`
      : 'console.log(response.status, await response.text());',
  );
}
