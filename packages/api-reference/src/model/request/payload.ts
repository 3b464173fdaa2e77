import { writeJson } from '../json.ts';
import { joinPairs } from './forms.ts';
import { encodeAll } from './percent.ts';
import type { Part, WireRequest } from './wire.ts';

/** A name in a part's header, as browsers write it. */
const quoted = (name: string) => `"${name.replace(/["\r\n]/g, encodeAll)}"`;

/** All the headers of a part. */
export function partHeaders({ name, value, contentType, headers }: Part): Record<string, string> {
  const fileName = typeof value === 'string' ? '' : `; filename=${quoted(value.name)}`;
  return {
    ...(name !== undefined && { 'Content-Disposition': `form-data; name=${quoted(name)}${fileName}` }),
    ...(contentType && { 'Content-Type': contentType }),
    ...headers,
  };
}

/** A multipart body as the texts and files to send one after another, and the request's headers with its boundary. */
export function multipartOf({ headers }: WireRequest, parts: Part[], boundary: string) {
  const chunks = parts.flatMap((part) => {
    const lines = Object.entries(partHeaders(part)).map(([name, value]) => `${name}: ${value}\r\n`);
    const start = [`--${boundary}\r\n`, ...lines.slice(0, -1), `${lines.at(-1) ?? ''}\r\n`];
    return [...start, ...(typeof part.value === 'string' ? [`${part.value}\r\n`] : [part.value, '\r\n'])];
  });
  return {
    headers: { ...headers, 'Content-Type': `${headers['Content-Type']}; boundary=${boundary}` },
    chunks: [...chunks, `--${boundary}--\r\n`],
  };
}

/** What `fetch` is given. `FormData` would not do: it turns text that has a media type into a file. */
export function payloadOf(request: WireRequest): { headers: Record<string, string>; body?: string | Blob } {
  const { headers, body } = request;
  if (!body) return { headers };
  if (body.kind === 'json') return { headers, body: writeJson(body.value) };
  if (body.kind === 'text') return { headers, body: body.text };
  if (body.kind === 'file') return { headers, body: body.file };
  if (body.kind === 'form') return { headers, body: joinPairs(body.pairs) };
  const boundary = `boundary${crypto.getRandomValues(new Uint32Array(3)).join('')}`;
  const multipart = multipartOf(request, body.parts, boundary);
  return { headers: multipart.headers, body: new Blob(multipart.chunks) };
}
