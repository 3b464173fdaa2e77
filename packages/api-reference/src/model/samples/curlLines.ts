import { syntaxClasses } from '@lectern/theme/model';
import type { WireRequest } from '../request/wire.ts';
import { CURL_LINE_BREAK, curlOptions, shellQuote } from './languages/curl.ts';

const JSON_TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)(\s*:)?|(-?\d[\w.+-]*|true|false|null)|[^]/g;

const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const painted = (kind: keyof typeof syntaxClasses, text: string) =>
  escape(text).replace(/[^\n]+/g, `<span class="${syntaxClasses[kind]}">$&</span>`);

/** JSON as HTML, with its text unchanged. It need not be valid. */
export const paintedJson = (json: string) =>
  json.replace(JSON_TOKEN, (token, text?: string, colon?: string, literal?: string) => {
    if (text) return painted(colon ? 'function' : 'string', text) + (colon ?? '');
    return literal ? painted('number', literal) : escape(token);
  });

/** A request's curl command as lines of HTML, for a browser that has no highlighter. */
export function curlLines(request: WireRequest): string[] {
  const lines = curlOptions(request).map(({ flag, value, isJson }) => {
    const quoted = value === undefined ? [] : [shellQuote(value)];
    const html = quoted.map((text) => (isJson ? paintedJson(text) : painted('string', text)));
    return [flag ?? [], html].flat().join(' ');
  });
  return `${painted('function', 'curl')} ${lines.join(CURL_LINE_BREAK)}`.split('\n');
}
