import { partHeaders } from '../../request/payload.ts';
import type { Pair, Part } from '../../request/wire.ts';
import type { SampleRequest } from '../request.ts';
import { formPieces, isFormData, isPlainPair, withoutType, writtenMultipart } from './bodies.ts';
import { doubleQuote as quote, indent, jsonBlock, lines, listOf, paragraphs } from './code.ts';

const unit = '\t';

/** Go refuses an import that is not used, so the code that needs a package names it through this. */
type Need = (path: string) => string;

interface Body {
  headers: Record<string, string>;
  /** Declares `body`. */
  code?: string;
  after?: string;
}

const readFile = ({ name }: File, need: Need) => `must(${need('os')}.ReadFile(${quote(name)}))`;

function formOf(pairs: Pair[], need: Need): string {
  if (!pairs.every(isPlainPair)) return formPieces(pairs).map(quote).join(` +\n${unit}`);
  const fields = [...new Set(pairs.map(({ name }) => name))].map((name) => {
    const values = pairs.filter((pair) => pair.name === name).map(({ value }) => quote(value));
    return `${quote(name)}: {${values.join(', ')}}`;
  });
  return `${need('net/url')}.Values${listOf('{', fields, '}', unit)}.Encode()`;
}

function writePart(part: Part, need: Need): string {
  const { name = '', value, contentType } = part;
  if (typeof value === 'string' && !contentType) return `form.WriteField(${quote(name)}, ${quote(value)})`;
  const headers = Object.entries(partHeaders(part)).map(([key, text]) => `${quote(key)}: {${quote(text)}}`);
  const bytes = typeof value === 'string' ? `[]byte(${quote(value)})` : readFile(value, need);
  return `must(form.CreatePart(${need('net/textproto')}.MIMEHeader${listOf('{', headers, '}', unit)})).Write(${bytes})`;
}

function bodyOf(request: SampleRequest, need: Need): Body {
  const { headers, body } = request;
  const reader = (text: string) => ({ headers, code: `body := ${need('strings')}.NewReader(${text})` });
  if (!body) return { headers };
  if (body.kind === 'json') return reader(`\`${jsonBlock(body.value).replaceAll('`', '\\u0060')}\``);
  if (body.kind === 'text') return reader(quote(body.text));
  if (body.kind === 'form') return reader(formOf(body.pairs, need));
  if (body.kind === 'file')
    return { headers, code: `body := ${need('bytes')}.NewReader(${readFile(body.file, need)})` };
  const buffer = `body := &${need('bytes')}.Buffer{}`;
  if (isFormData(request))
    return {
      headers: withoutType(headers),
      code: lines(
        buffer,
        `form := ${need('mime/multipart')}.NewWriter(body)`,
        ...body.parts.map((part) => writePart(part, need)),
        'form.Close()',
      ),
      after: 'request.Header.Set("Content-Type", form.FormDataContentType())',
    };
  const written = writtenMultipart(request, body.parts);
  const writes = written.chunks.map((chunk) =>
    typeof chunk === 'string' ? `body.WriteString(${quote(chunk)})` : `body.Write(${readFile(chunk, need)})`,
  );
  return { headers: written.headers, code: lines(buffer, ...writes) };
}

const MUST = `func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}`;

export function go(request: SampleRequest): string {
  const { method, url, needsCertificate, saveAs } = request;
  const imports = new Set(['io', 'net/http']);
  const need: Need = (path) => (imports.add(path), path.replace(/.*\//, ''));
  const { headers, code, after } = bodyOf(request, need);
  const main = paragraphs(
    code,
    lines(
      `request := must(http.NewRequest(${quote(method)}, ${quote(url)}, ${code ? 'body' : 'nil'}))`,
      ...Object.entries(headers).map(
        ([name, value]) => `request.Header.Set(${quote(name)}, ${quote(value)})`,
      ),
      after,
    ),
    needsCertificate &&
      lines(
        `certificate := must(${need('crypto/tls')}.LoadX509KeyPair("client.pem", "client.pem"))`,
        'config := &tls.Config{Certificates: []tls.Certificate{certificate}}',
        'client := &http.Client{Transport: &http.Transport{TLSClientConfig: config}}',
      ),
    lines(
      `response := must(${needsCertificate ? 'client' : 'http.DefaultClient'}.Do(request))`,
      'defer response.Body.Close()',
      saveAs
        ? `must(io.Copy(must(${need('os')}.Create(${quote(saveAs)})), response.Body))`
        : `${need('fmt')}.Println(response.StatusCode, string(must(io.ReadAll(response.Body))))`,
    ),
  );
  return paragraphs(
    'package main',
    `import (\n${indent([...imports].toSorted().map(quote).join('\n'), unit)}\n)`,
    `func main() {\n${indent(main, unit)}\n}`,
    MUST,
  );
}
