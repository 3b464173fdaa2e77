import type { Json } from '@lectern/theme/model';
import { isObject } from '../../json.ts';
import type { Part } from '../../request/wire.ts';
import type { SampleRequest } from '../request.ts';
import {
  formPieces,
  hasRepeats,
  isFormData,
  isPlainPair,
  isTypedText,
  withoutType,
  writtenMultipart,
} from './bodies.ts';
import {
  doubleQuote,
  hasExactNumber,
  isVerbatim,
  jsonBlock,
  lines,
  listOf,
  literalOf,
  paragraphs,
  compact,
  type Syntax,
} from './code.ts';

const unit = '    ';

const singleQuote = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

const ESCAPES: Record<string, string> = { $: '\\$', '\\b': '\\x08' };

function quote(text: string): string {
  if (isVerbatim(text) && !text.includes('\n')) return singleQuote(text);
  return doubleQuote(text).replace(/\\u(\w{4})|\\.|\$/g, (mark, digits?: string) =>
    digits ? `\\u{${digits}}` : (ESCAPES[mark] ?? mark),
  );
}

const member = (key: string, value: string) => `${quote(key)} => ${value}`;
const syntax: Syntax = { unit, quote, member, braces: ['[', ']'], emptyObject: 'new stdClass()' };
const array = (items: string[]) => listOf('[', items, ']', unit);

/** PHP would write an object whose keys start at "0" as a list. */
const hasIndexKey = (value: Json | undefined): boolean =>
  typeof value === 'object' &&
  value !== null &&
  ((isObject(value) && '0' in value) || Object.values(value).some(hasIndexKey));

const read = ({ name }: File) => `file_get_contents(${quote(name)})`;

const partOf = ({ name = '', value, contentType = '' }: Part) =>
  member(
    name,
    typeof value === 'string' ? quote(value) : `new CURLFile(${quote(value.name)}, ${quote(contentType)})`,
  );

function bodyOf(request: SampleRequest): { headers: Record<string, string>; code?: string } {
  const { headers, body } = request;
  if (!body) return { headers };
  if (body.kind === 'json')
    return {
      headers,
      code:
        hasExactNumber(body.value) || hasIndexKey(body.value)
          ? singleQuote(jsonBlock(body.value))
          : `json_encode(${literalOf(body.value, syntax)})`,
    };
  if (body.kind === 'text') return { headers, code: quote(body.text) };
  if (body.kind === 'file') return { headers, code: read(body.file) };
  if (body.kind === 'form')
    return {
      headers,
      code:
        body.pairs.every(isPlainPair) && !hasRepeats(body.pairs)
          ? `http_build_query(${array(body.pairs.map(({ name, value }) => member(name, quote(value))))})`
          : `implode(${array(formPieces(body.pairs).map(quote))})`,
    };
  if (isFormData(request) && !body.parts.some(isTypedText) && !hasRepeats(body.parts))
    return { headers: withoutType(headers), code: array(body.parts.map(partOf)) };
  const written = writtenMultipart(request, body.parts);
  const chunks = written.chunks.map((chunk) => (typeof chunk === 'string' ? quote(chunk) : read(chunk)));
  return { headers: written.headers, code: `implode(${array(chunks)})` };
}

export function php(request: SampleRequest): string {
  const { method, url, needsCertificate, saveAs } = request;
  const { headers, code } = bodyOf(request);
  const headerLines = Object.entries(headers).map(([name, value]) =>
    quote(value ? `${name}: ${value}` : `${name};`),
  );
  const options = compact(
    method === 'HEAD'
      ? 'CURLOPT_NOBODY => true'
      : (method !== 'GET' || code !== undefined) && `CURLOPT_CUSTOMREQUEST => ${quote(method)}`,
    headerLines.length > 0 && `CURLOPT_HTTPHEADER => ${array(headerLines)}`,
    code && `CURLOPT_POSTFIELDS => ${code}`,
    needsCertificate && `CURLOPT_SSLCERT => 'client.pem'`,
    'CURLOPT_RETURNTRANSFER => true',
  );
  return paragraphs(
    '<?php',
    lines(`$curl = curl_init(${quote(url)});`, `curl_setopt_array($curl, ${array(options)});`),
    lines(
      '$response = curl_exec($curl);',
      `if ($response === false) {\n${unit}throw new RuntimeException(curl_error($curl));\n}`,
      saveAs
        ? `file_put_contents(${quote(saveAs)}, $response);`
        : `echo curl_getinfo($curl, CURLINFO_RESPONSE_CODE), ' ', $response, PHP_EOL;`,
    ),
  );
}
