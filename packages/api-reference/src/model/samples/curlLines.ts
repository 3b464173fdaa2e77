import { syntaxClasses } from '@lectern/theme/model';
import { escapeHtml } from '../escapeHtml.ts';
import type { WireRequest } from '../request/wire.ts';
import { CURL_LINE_BREAK, curlOptions, shellQuote } from './languages/curl.ts';

const JSON_TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)(\s*:)?|(-?\d[\w.+-]*|true|false|null)|[^]/g;

const highlighted = (kind: keyof typeof syntaxClasses, text: string) =>
  escapeHtml(text).replace(/[^\n]+/g, `<span class="${syntaxClasses[kind]}">$&</span>`);

/** JSON as HTML, with its text unchanged. It need not be valid. */
export const highlightedJson = (json: string) =>
  json.replace(JSON_TOKEN, (token, text?: string, colon?: string, literal?: string) => {
    if (text) return highlighted(colon ? 'function' : 'string', text) + (colon ?? '');
    return literal ? highlighted('number', literal) : escapeHtml(token);
  });

/** A request's curl command as lines of HTML, for a browser that has no highlighter. */
export function curlLines(request: WireRequest): string[] {
  const lines = curlOptions(request).map(({ flag, value, isJson }) => {
    const quoted = value === undefined ? [] : [shellQuote(value)];
    const html = quoted.map((text) => (isJson ? highlightedJson(text) : highlighted('string', text)));
    return [flag ?? [], html].flat().join(' ');
  });
  return `${highlighted('function', 'curl')} ${lines.join(CURL_LINE_BREAK)}`.split('\n');
}
