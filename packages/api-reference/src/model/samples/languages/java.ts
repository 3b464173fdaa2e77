import type { SampleRequest } from '../request.ts';
import { filesOf, formPieces, writtenMultipart } from './bodies.ts';
import { doubleQuote as quote, indent, jsonBlock, lines, paragraphs } from './code.ts';

const unit = '    ';

const ofString = (code: string) => `BodyPublishers.ofString(${code})`;
const ofFile = ({ name }: File) => `BodyPublishers.ofFile(Path.of(${quote(name)}))`;

function bodyOf(request: SampleRequest): { headers: Record<string, string>; code?: string } {
  const { headers, body } = request;
  if (!body) return { headers };
  if (body.kind === 'json') {
    const block = `${jsonBlock(body.value).replaceAll('\\', '\\\\')}\n"""`;
    return { headers, code: ofString(`"""\n${indent(block, unit)}`) };
  }
  if (body.kind === 'text') return { headers, code: ofString(quote(body.text)) };
  if (body.kind === 'file') return { headers, code: ofFile(body.file) };
  if (body.kind === 'form')
    return { headers, code: ofString(formPieces(body.pairs).map(quote).join(`\n${unit}+ `) || '""') };
  // Java's client has no multipart forms of its own.
  const written = writtenMultipart(request, body.parts);
  const chunks = written.chunks.map((chunk) =>
    typeof chunk === 'string' ? ofString(quote(chunk)) : ofFile(chunk),
  );
  return { headers: written.headers, code: `BodyPublishers.concat(\n${indent(chunks.join(',\n'), unit)})` };
}

export function java(request: SampleRequest): string {
  const { method, url, needsCertificate, saveAs } = request;
  const { headers, code } = bodyOf(request);
  const setsMethod = method !== 'GET' || code !== undefined;
  const steps = lines(
    `.uri(URI.create(${quote(url)}))`,
    ...Object.entries(headers).map(([name, value]) => `.header(${quote(name)}, ${quote(value)})`),
    setsMethod && `.method(${quote(method)}, ${code ? 'body' : 'BodyPublishers.noBody()'})`,
    '.build();',
  );
  const handler = saveAs ? `ofFile(Path.of(${quote(saveAs)}))` : 'ofString()';
  const main = paragraphs(
    code && `var body = ${code};`,
    `var request = HttpRequest.newBuilder()\n${indent(steps, unit)}`,
    lines(
      needsCertificate && '// Run with -Djavax.net.ssl.keyStore=client.p12 to show the client certificate.',
      `var response = HttpClient.newHttpClient().send(request, BodyHandlers.${handler});`,
      'System.out.println(response.statusCode() + " " + response.body());',
    ),
  );
  const member = `public static void main(String[] args) throws Exception {\n${indent(main, unit)}\n}`;
  return paragraphs(
    lines(
      'import java.net.URI;',
      'import java.net.http.HttpClient;',
      'import java.net.http.HttpRequest;',
      setsMethod && 'import java.net.http.HttpRequest.BodyPublishers;',
      'import java.net.http.HttpResponse.BodyHandlers;',
      (filesOf(request).length > 0 || saveAs) && 'import java.nio.file.Path;',
    ),
    `public class Main {\n${indent(member, unit)}\n}`,
  );
}
