import type { Json } from '@lectern/theme/model';
import { jsFetch } from '@scalar/snippetz/plugins/js/fetch';
import { pythonRequests } from '@scalar/snippetz/plugins/python/requests';
import { shellCurl } from '@scalar/snippetz/plugins/shell/curl';
import { entriesOf, isExactNumber, isObject, writeExactNumbers, writeJson } from '../json.ts';
import type { SampleBody, SampleRequest } from './request.ts';

export interface Snippet {
  label: string;
  language: string;
  code: string;
}

/**
 * The library lays a sample out, but escapes only some of what it is given. So it gets a stand-in for each text,
 * and the texts go in afterwards as literals of the language.
 */
class StandIns {
  private readonly codes: string[] = [];
  private readonly quote: (text: string) => string;

  constructor(quote: (text: string) => string) {
    this.quote = quote;
  }

  forCode(code: string): string {
    // Long enough for the library to give a URL a line of its own.
    return `standIn${String(this.codes.push(code) - 1).padStart(40, '0')}`;
  }

  readonly forText = (text: string): string => this.forCode(this.quote(text));

  fill(sample: string): string {
    return sample.replace(
      /(?:b?"|')?standIn(\d{40})["']?/g,
      (_, index: string) => this.codes[Number(index)] ?? '',
    );
  }
}

const FORM_TYPES = { form: 'application/x-www-form-urlencoded', multipart: 'multipart/form-data' };
const RAW = 'application/octet-stream';

const shellQuote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
const jsQuote = (text: string) =>
  `'${JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (mark) => (mark === '\\"' ? '"' : mark === "'" ? "\\'" : mark))}'`;

function curl({ method, url, headers, body, needsCertificate }: SampleRequest): string {
  const standIns = new StandIns(shellQuote);
  const fields = body && 'fields' in body ? body.fields : [];
  const data = (text: string) => ({ mimeType: 'text/plain', text: standIns.forText(text) });
  const postData = (sent: SampleBody) => {
    if (sent.kind === 'json') return data(writeJson(sent.value, 2));
    if (sent.kind === 'text') return data(sent.text);
    if (sent.kind === 'file') return { mimeType: RAW, text: `@${sent.fileName}` };
    const params = fields.map(({ name, value, isFile }) =>
      isFile ? { name, fileName: value } : { name, value },
    );
    return { mimeType: FORM_TYPES[sent.kind], params };
  };
  let code = shellCurl
    .generate({ method, url: standIns.forText(url), headers, postData: body && postData(body) })
    .replace('--request HEAD', '--head');
  // curl would take these texts for the names of files.
  for (const { name, value, isFile } of fields) {
    const field = shellQuote(`${name}=${value}`);
    if (!isFile && /^[@<("\s]|;|\s$/.test(value))
      code = code.replace(`--form ${field}`, () => `--form-string ${field}`);
  }
  if (body?.kind === 'text' && body.text.startsWith('@')) code = code.replace('--data ', '--data-raw ');
  return standIns.fill(code) + (needsCertificate ? ' \\\n  --cert client.pem' : '');
}

function python({ method, url, headers, body, needsCertificate }: SampleRequest): string {
  const standIns = new StandIns((text) => JSON.stringify(text));
  const { forText } = standIns;
  const hide = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(hide);
    if (isObject(value))
      return Object.fromEntries(entriesOf(value).map(([key, item]) => [forText(key), hide(item)]));
    if (typeof value === 'string') return isExactNumber(value) ? value : forText(value);
    return typeof value === 'number'
      ? value
      : standIns.forCode(value === null ? 'None' : value ? 'True' : 'False');
  };
  const postData = (sent: SampleBody) => {
    if (sent.kind === 'json') return { mimeType: 'application/json', text: JSON.stringify(hide(sent.value)) };
    if (sent.kind === 'text')
      return { mimeType: RAW, text: standIns.forCode(`${JSON.stringify(sent.text)}.encode()`) };
    if (sent.kind === 'file')
      return { mimeType: RAW, text: standIns.forCode(`open(${JSON.stringify(sent.fileName)}, "rb")`) };
    const params = [...new Set(sent.fields.map(({ name }) => name))].map((name) => {
      const same = sent.fields.filter((field) => field.name === name);
      const values = same.map(({ value }) => JSON.stringify(value));
      return {
        name: forText(name),
        [same[0]?.isFile ? 'fileName' : 'value']: standIns.forCode(
          values.length > 1 ? `[${values.join(', ')}]` : values.join(),
        ),
      };
    });
    return { mimeType: FORM_TYPES[sent.kind], params };
  };
  const code = pythonRequests.generate({
    method,
    url: forText(url),
    headers: headers.map(({ name, value }) => ({ name: forText(name), value: forText(value) })),
    postData: body && postData(body),
  });
  const call = needsCertificate ? code.replace(/\n\)$/, ',\n    cert="client.pem"\n)') : code;
  return `import requests\n\nresponse = ${writeExactNumbers(standIns.fill(call))}`;
}

function javascript({ method, url, headers, body }: SampleRequest): string {
  const standIns = new StandIns(jsQuote);
  const { forText } = standIns;
  const file = (name: string) => `await openAsBlob(${jsQuote(name)})`;
  const raw = (code: string) => ({ mimeType: RAW, text: standIns.forCode(code.replaceAll('\n', '\n  ')) });
  const postData = (sent: SampleBody) => {
    if (sent.kind === 'json') {
      const json = writeJson(sent.value, 2);
      // As an object, a long number would be rounded before it was sent.
      const isExact = json !== JSON.stringify(sent.value, null, 2);
      return raw(isExact ? jsQuote(writeJson(sent.value)) : `JSON.stringify(${json})`);
    }
    if (sent.kind === 'text') return raw(jsQuote(sent.text));
    if (sent.kind === 'file') return raw(file(sent.fileName));
    if (sent.kind === 'form')
      return raw(
        `new URLSearchParams([\n${sent.fields.map(({ name, value }) => `  [${jsQuote(name)}, ${jsQuote(value)}]`).join(',\n')}\n])`,
      );
    const params = sent.fields.map(({ name, value, isFile }) => ({
      name: forText(name),
      value: isFile ? standIns.forCode(`${file(value)}, ${jsQuote(value)}`) : forText(value),
    }));
    return { mimeType: FORM_TYPES.multipart, params };
  };
  const code = jsFetch.generate({
    method,
    url: forText(url),
    headers: headers.map(({ name, value }) => ({ name: forText(name), value: forText(value) })),
    postData: body && postData(body),
  });
  const sendsFile =
    body?.kind === 'file' || (body?.kind === 'multipart' && body.fields.some(({ isFile }) => isFile));
  return (
    (sendsFile ? `import { openAsBlob } from 'node:fs'\n\n` : '') +
    standIns.fill(code.replace(/^fetch\(/m, 'const response = await fetch('))
  );
}

export function snippetsOf(request: SampleRequest): Snippet[] {
  return [
    { label: 'curl', language: 'bash', code: curl(request) },
    { label: 'Python', language: 'python', code: python(request) },
    { label: 'JavaScript', language: 'javascript', code: javascript(request) },
  ];
}
