import { syntaxClasses } from '@lectern/theme/model';
import { escapeHtml } from '../../model/escapeHtml.ts';

const MAX_LINES = 1000;
const MAX_CHARACTERS = 100_000;

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?(\s*:)?|\{\s*\}|\[\s*\]|[{}[\],]|[^\s"{}[\],]+/g;

const highlighted = (kind: keyof typeof syntaxClasses, text: string) =>
  `<span class="${syntaxClasses[kind]}">${escapeHtml(text)}</span>`;

/** Indents and highlights JSON. It works on the text, because parsing would round long numbers. */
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
    if (colon) line += `${highlighted('function', token.slice(0, -colon.length))}: `;
    else if (/^[{}[\],]/.test(token)) line += token.replace(/\s/g, '');
    else line += highlighted(token.startsWith('"') ? 'string' : 'number', token);
    if (token === '{' || token === '[' || token === ',') endLine(token === ',' ? 0 : 1);
    if (lines.length > MAX_LINES) break;
  }
  return [...lines, line];
}

function parsesAsJson(text: string): boolean {
  if (!/^\s*[{[]/.test(text)) return false;
  try {
    // Long text is judged by its first character, because parsing all of it would block the page.
    return text.length > MAX_CHARACTERS || Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

/** The start of a body as lines of HTML, with JSON indented and highlighted. The work is bounded however long it is. */
export function payloadLines(text: string): { lines: string[]; isCut: boolean } {
  const start = text.slice(0, MAX_CHARACTERS);
  const lines = parsesAsJson(text) ? jsonLines(start) : escapeHtml(start).split(/\r?\n/);
  return {
    lines: lines.slice(0, MAX_LINES),
    isCut: lines.length > MAX_LINES || start.length < text.length,
  };
}
