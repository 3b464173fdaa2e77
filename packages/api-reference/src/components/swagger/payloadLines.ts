import { syntaxClasses } from '@lectern/theme/model';
import { escapeHtml } from '../escapeHtml.ts';

const MOST_LINES = 1000;
const MOST_CHARACTERS = 100_000;

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?(\s*:)?|\{\s*\}|\[\s*\]|[{}[\],]|[^\s"{}[\],]+/g;

const painted = (kind: keyof typeof syntaxClasses, text: string) =>
  `<span class="${syntaxClasses[kind]}">${escapeHtml(text)}</span>`;

/** It works on the text, since parsing would round long numbers. */
function jsonLines(json: string): string[] {
  const lines: string[] = [];
  let line = '';
  let depth = 0;
  function endLine(indent: number) {
    lines.push(line);
    depth += indent;
    line = '  '.repeat(Math.max(0, Math.min(depth, 40)));
  }
  for (const [token, colon] of json.matchAll(TOKEN)) {
    if (token === '}' || token === ']') endLine(-1);
    if (colon) line += `${painted('function', token.slice(0, -colon.length))}: `;
    else if (/^[{}[\],]/.test(token)) line += token.replace(/\s/g, '');
    else line += painted(token.startsWith('"') ? 'string' : 'number', token);
    if (token === '{' || token === '[' || token === ',') endLine(token === ',' ? 0 : 1);
    if (lines.length > MOST_LINES) break;
  }
  return [...lines, line];
}

function parsesAsJson(text: string): boolean {
  if (!/^\s*[{[]/.test(text)) return false;
  try {
    // The start of a long text has to do: parsing it all would hold up the page.
    return text.length > MOST_CHARACTERS || Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

/** The start of a body as lines of HTML, with JSON indented and highlighted. The work is bounded however long it is. */
export function payloadLines(text: string): { lines: string[]; isCut: boolean } {
  const start = text.slice(0, MOST_CHARACTERS);
  const lines = parsesAsJson(text) ? jsonLines(start) : escapeHtml(start).split(/\r?\n/);
  return {
    lines: lines.slice(0, MOST_LINES),
    isCut: lines.length > MOST_LINES || start.length < text.length,
  };
}
