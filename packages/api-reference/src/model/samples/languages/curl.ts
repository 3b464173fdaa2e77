import { writeJson } from '../../json.ts';
import { isJsonType } from '../../request/mediaTypes.ts';
import { partHeaders } from '../../request/payload.ts';
import { encodeForForm } from '../../request/percent.ts';
import type { Pair, Part, WireBody } from '../../request/wire.ts';
import type { SampleRequest } from '../request.ts';
import { isFormData, isPlainPair, withoutType } from './bodies.ts';

export const shellQuote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** An option of the command, with its value before the shell's quotes are added. */
export interface CurlOption {
  flag?: string;
  value?: string;
  isJson?: boolean;
}

/** The quotes of curl's own, within the value of `--form`. */
const formQuote = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** `--data-urlencode` encodes the value, and not the name. */
function pairOption(pair: Pair): CurlOption {
  const name = encodeForForm(pair.name);
  return name && isPlainPair(pair) && encodeForForm(pair.value) !== pair.value
    ? { flag: '--data-urlencode', value: `${name}=${pair.value}` }
    : { flag: '--data', value: pair.encoded };
}

function partOption(part: Part, namesItself: boolean): CurlOption {
  const { name = '', value, contentType } = part;
  const { 'Content-Type': _type, ...all } = partHeaders(part);
  const settings = [
    ...Object.entries((namesItself ? part.headers : all) ?? {}).map(
      ([header, text]) => `;headers=${formQuote(`${header}: ${text}`)}`,
    ),
    contentType ? `;type=${contentType}` : '',
  ].join('');
  if (typeof value !== 'string') {
    const file = /[;,"\\]|^\s|\s$/.test(value.name) ? formQuote(value.name) : value.name;
    return { flag: '--form', value: `${name}=@${file}${settings}` };
  }
  // curl would take these for the name of a file, or for its own settings.
  const isSpecial = /^[@<("\s]|;|\s$/.test(value);
  if (isSpecial && !settings) return { flag: '--form-string', value: `${name}=${value}` };
  return { flag: '--form', value: `${name}=${isSpecial ? formQuote(value) : value}${settings}` };
}

function bodyOptions(body: WireBody, type: string): CurlOption[] {
  if (body.kind === 'json') return [{ flag: '--data', value: writeJson(body.value, 2), isJson: true }];
  if (body.kind === 'file') return [{ flag: '--data-binary', value: `@${body.file.name}` }];
  if (body.kind === 'form') return body.pairs.map(pairOption);
  if (body.kind === 'multipart')
    return body.parts.map((part) => partOption(part, type === 'multipart/form-data'));
  const flag = body.text.startsWith('@') ? '--data-raw' : '--data';
  return [{ flag, value: body.text, isJson: isJsonType(type) }];
}

/** What follows `curl`, one option a line. */
export function curlOptions(request: SampleRequest): CurlOption[] {
  const { method, url, body, needsCertificate, saveAs } = request;
  const type = request.headers['Content-Type'] ?? '';
  const writesType = type === 'application/x-www-form-urlencoded' || isFormData(request);
  const options: (CurlOption | false | undefined | '')[] = [
    { value: url },
    /[[\]{}]/.test(url) && { flag: '--globoff' },
    method === 'HEAD' && { flag: '--head' },
    method !== 'HEAD' &&
      (method !== 'GET' || body !== undefined) &&
      (/^[A-Z-]+$/.test(method) ? { flag: `--request ${method}` } : { flag: '--request', value: method }),
    ...Object.entries(writesType ? withoutType(request.headers) : request.headers).map(([name, value]) => ({
      flag: '--header',
      // With a colon and nothing else, curl leaves the header out.
      value: value ? `${name}: ${value}` : `${name};`,
    })),
    ...(body ? bodyOptions(body, type) : []),
    needsCertificate && { flag: '--cert client.pem' },
    saveAs && { flag: '--output', value: saveAs },
  ];
  return options.flatMap((option) => option || []);
}

export const CURL_LINE_BREAK = ' \\\n  ';

export function curl(request: SampleRequest): string {
  const lines = curlOptions(request).map(({ flag, value }) =>
    [flag ?? [], value === undefined ? [] : shellQuote(value)].flat().join(' '),
  );
  return `curl ${lines.join(CURL_LINE_BREAK)}`;
}
