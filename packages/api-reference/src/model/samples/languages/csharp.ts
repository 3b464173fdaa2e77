import type { SampleRequest } from '../request.ts';
import { formPieces, isPlainPair, methodName, writtenMultipart } from './bodies.ts';
import { doubleQuote as quote, indent, jsonBlock, lines, listOf, paragraphs } from './code.ts';

const unit = '    ';

/** .NET keeps these with the content, and drops them from the request's own headers. */
const CONTENT_HEADERS =
  /^(allow|content-(disposition|encoding|language|location|md5|range|type)|expires|last-modified)$/i;

const read = ({ name }: File) => `File.ReadAllBytes(${quote(name)})`;

function bodyOf(request: SampleRequest): { headers: Record<string, string>; code?: string } {
  const { headers, body } = request;
  const text = (code: string) => ({ headers, code: `new StringContent(${code})` });
  if (!body) return { headers };
  if (body.kind === 'json') return text(`"""\n${indent(`${jsonBlock(body.value)}\n"""`, unit)}`);
  if (body.kind === 'text') return text(quote(body.text));
  if (body.kind === 'file') return { headers, code: `new ByteArrayContent(${read(body.file)})` };
  if (body.kind === 'form') {
    if (!body.pairs.every(isPlainPair)) return text(formPieces(body.pairs).map(quote).join(`\n${unit}+ `));
    const pairs = body.pairs.map(({ name, value }) => `new(${quote(name)}, ${quote(value)})`);
    return { headers, code: `new FormUrlEncodedContent(${listOf('[', pairs, ']', unit)})` };
  }
  // MultipartFormDataContent leaves names unquoted, which some servers cannot read.
  const written = writtenMultipart(request, body.parts);
  const chunks = written.chunks.map(
    (chunk) => `.. ${typeof chunk === 'string' ? `${quote(chunk)}u8` : read(chunk)}`,
  );
  return { headers: written.headers, code: `new ByteArrayContent(${listOf('[', chunks, ']', unit)})` };
}

function setHeader([name, value]: [string, string]): string {
  if (name === 'Content-Type')
    return `request.Content.Headers.ContentType = MediaTypeHeaderValue.Parse(${quote(value)});`;
  const holder = CONTENT_HEADERS.test(name) ? 'request.Content' : 'request';
  return `${holder}.Headers.TryAddWithoutValidation(${quote(name)}, ${quote(value)});`;
}

export function csharp(request: SampleRequest): string {
  const { method, url, needsCertificate, saveAs } = request;
  const { headers, code } = bodyOf(request);
  const name = methodName(method);
  const content =
    code ?? (Object.keys(headers).some((key) => CONTENT_HEADERS.test(key)) && 'new ByteArrayContent([])');
  return paragraphs(
    lines(
      'Content-Type' in headers && 'using System.Net.Http.Headers;',
      needsCertificate && 'using System.Security.Cryptography.X509Certificates;',
    ),
    lines(
      `using var request = new HttpRequestMessage(${name ? `HttpMethod.${name}` : `new(${quote(method)})`}, ${quote(url)});`,
      content && `request.Content = ${content};`,
      ...Object.entries(headers).map(setHeader),
    ),
    lines(
      needsCertificate && 'var handler = new HttpClientHandler();',
      needsCertificate && 'handler.ClientCertificates.Add(X509Certificate2.CreateFromPemFile("client.pem"));',
      `using var client = new HttpClient(${needsCertificate ? 'handler' : ''});`,
      'using var response = await client.SendAsync(request);',
      saveAs
        ? `File.WriteAllBytes(${quote(saveAs)}, await response.Content.ReadAsByteArrayAsync());`
        : 'Console.WriteLine($"{(int)response.StatusCode} {await response.Content.ReadAsStringAsync()}");',
    ),
  );
}
