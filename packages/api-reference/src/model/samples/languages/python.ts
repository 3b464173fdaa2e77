import type { Part } from '../../request/wire.ts';
import type { SampleRequest } from '../request.ts';
import { formPieces, hasRepeats, isFormData, isPlainPair, withoutType, writtenMultipart } from './bodies.ts';
import { doubleQuote as quote, indent, listOf, literalOf, paragraphs, compact, type Syntax } from './code.ts';

const unit = '    ';
const syntax: Syntax = {
  unit,
  quote,
  member: (key, value) => `${quote(key)}: ${value}`,
  words: { null: 'None', true: 'True', false: 'False' },
};

const open = ({ name }: File) => `open(${quote(name)}, "rb")`;
/** `requests` would send text as Latin-1. */
const bytes = (text: string) => (/^[\n\r -~]*$/.test(text) ? `b${quote(text)}` : `${quote(text)}.encode()`);

/** A dictionary cannot hold a name twice, but a list can. */
function fieldsOf<Field extends { name?: string }>(fields: Field[], valueOf: (field: Field) => string) {
  const items = fields.map((field) => [quote(field.name ?? ''), valueOf(field)]);
  return hasRepeats(fields)
    ? listOf(
        '[',
        items.map((item) => `(${item.join(', ')})`),
        ']',
        unit,
      )
    : listOf(
        '{',
        items.map((item) => item.join(': ')),
        '}',
        unit,
      );
}

/** A part with no file name is text. Under `data`, it would make the form URL-encoded. */
function partOf({ value, contentType }: Part): string {
  const items = typeof value === 'string' ? ['None', quote(value)] : [quote(value.name), open(value)];
  return `(${[...items, ...(contentType ? [quote(contentType)] : [])].join(', ')})`;
}

function bodyOf(request: SampleRequest): { headers: Record<string, string>; argument?: string } {
  const { headers, body } = request;
  const unless = (type: string) => (headers['Content-Type'] === type ? withoutType(headers) : headers);
  if (!body) return { headers };
  if (body.kind === 'json')
    return body.value === null
      ? { headers, argument: 'data="null"' }
      : { headers: unless('application/json'), argument: `json=${literalOf(body.value, syntax)}` };
  if (body.kind === 'text') return { headers, argument: `data=${bytes(body.text)}` };
  if (body.kind === 'file') return { headers, argument: `data=${open(body.file)}` };
  if (body.kind === 'form')
    return body.pairs.every(isPlainPair)
      ? {
          headers: unless('application/x-www-form-urlencoded'),
          argument: `data=${fieldsOf(body.pairs, ({ value }) => quote(value))}`,
        }
      : { headers, argument: `data=(\n${indent(formPieces(body.pairs).map(quote).join('\n'), unit)}\n)` };
  if (isFormData(request))
    return { headers: withoutType(headers), argument: `files=${fieldsOf(body.parts, partOf)}` };
  const written = writtenMultipart(request, body.parts);
  const chunks = written.chunks.map((one) => (typeof one === 'string' ? bytes(one) : `${open(one)}.read()`));
  return { headers: written.headers, argument: `data=b"".join(${listOf('[', chunks, ']', unit)})` };
}

export function python(request: SampleRequest): string {
  const { method, url, needsCertificate, saveAs } = request;
  const { headers, argument } = bodyOf(request);
  const hasFunction = /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/.test(method);
  const given = compact(
    !hasFunction && quote(method),
    quote(url),
    Object.keys(headers).length > 0 && `headers=${literalOf(headers, syntax)}`,
    argument,
    needsCertificate && 'cert="client.pem"',
  );
  const call = given.length === 1 ? `(${quote(url)})` : listOf('(', given, ')', unit);
  return paragraphs(
    'import requests',
    `response = requests.${hasFunction ? method.toLowerCase() : 'request'}${call}`,
    saveAs
      ? `with open(${quote(saveAs)}, "wb") as file:\n${unit}file.write(response.content)`
      : 'print(response.status_code, response.text)',
  );
}
