import type { Part } from '../../request/wire.ts';
import type { SampleRequest } from '../request.ts';
import {
  formPieces,
  isFormData,
  isPlainPair,
  isTypedText,
  methodName,
  withoutType,
  writtenMultipart,
} from './bodies.ts';
import { doubleQuote, lines, listOf, literalOf, paragraphs, compact, type Syntax } from './code.ts';

const unit = '  ';

const quote = (text: string) => doubleQuote(text).replace(/#(?=[{$@])/g, '\\#');

const syntax: Syntax = {
  unit,
  quote,
  member: (key, value) => `${quote(key)} => ${value}`,
  words: { null: 'nil' },
};

const read = ({ name }: File) => `File.binread(${quote(name)})`;

function partOf({ name = '', value, contentType = '' }: Part): string {
  if (typeof value === 'string') return `[${quote(name)}, ${quote(value)}]`;
  return `[${quote(name)}, File.open(${quote(value.name)}, "rb"), { content_type: ${quote(contentType)} }]`;
}

function bodyOf(request: SampleRequest): { headers: Record<string, string>; code?: string } {
  const { headers, body } = request;
  const assign = (value: string) => ({ headers, code: `request.body = ${value}` });
  if (!body) return { headers };
  if (body.kind === 'json') return assign(`JSON.generate(${literalOf(body.value, syntax)})`);
  if (body.kind === 'text') return assign(quote(body.text));
  if (body.kind === 'file') return assign(read(body.file));
  if (body.kind === 'form') {
    if (!body.pairs.every(isPlainPair))
      return assign(`${listOf('[', formPieces(body.pairs).map(quote), ']', unit)}.join`);
    const pairs = body.pairs.map(({ name, value }) => `[${quote(name)}, ${quote(value)}]`);
    return assign(`URI.encode_www_form(${listOf('[', pairs, ']', unit)})`);
  }
  if (isFormData(request) && !body.parts.some(isTypedText))
    return {
      headers: withoutType(headers),
      code: `request.set_form(${listOf('[', body.parts.map(partOf), ']', unit)}, "multipart/form-data")`,
    };
  const written = writtenMultipart(request, body.parts);
  const chunks = written.chunks.map((chunk) => (typeof chunk === 'string' ? quote(chunk) : read(chunk)));
  return { headers: written.headers, code: `request.body = ${listOf('[', chunks, ']', unit)}.map(&:b).join` };
}

export function ruby(request: SampleRequest): string {
  const { method, url, body, needsCertificate, saveAs } = request;
  const { headers, code } = bodyOf(request);
  const name = methodName(method);
  const options = compact(
    'uri.hostname, uri.port',
    url.startsWith('https:') && 'use_ssl: true',
    needsCertificate && 'cert: OpenSSL::X509::Certificate.new(pem), key: OpenSSL::PKey.read(pem)',
  );
  return paragraphs(
    lines(
      body?.kind === 'json' && 'require "json"',
      'require "net/http"',
      needsCertificate && 'require "openssl"',
    ),
    lines(
      `uri = URI(${quote(url)})`,
      name
        ? `request = Net::HTTP::${name}.new(uri)`
        : `request = Net::HTTPGenericRequest.new(${quote(method)}, ${code !== undefined}, true, uri)`,
      ...Object.entries(headers).map(([key, value]) => `request[${quote(key)}] = ${quote(value)}`),
      code,
    ),
    lines(
      needsCertificate && 'pem = File.read("client.pem")',
      `response = Net::HTTP.start(${options.join(', ')}) do |http|\n${unit}http.request(request)\nend`,
      saveAs ? `File.binwrite(${quote(saveAs)}, response.body)` : 'puts "#{response.code} #{response.body}"',
    ),
  );
}
