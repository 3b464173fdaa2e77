import { syntaxClasses } from '@lectern/theme/model';
import { tokenizeText, type Grammar, type Token, type TokenStream } from 'prism-code-editor/prism';
import { escapeHtml } from '../escapeHtml.ts';
import { grammarName } from './grammarName.ts';

type GrammarOf = (name: string) => Grammar | undefined;

/** Grammars are regular expressions, whose time can grow with the square of a line. Minified code stays plain. */
const MAX_LINE_LENGTH = 2000;

const SESSIONS = new Set(['console', 'shell-session', 'sh-session', 'shellsession', 'terminal']);

const TOKEN_TYPES = {
  keyword: 'keyword atrule important tag rule directive',
  string: 'string char attr-value regex url template-punctuation',
  number: 'number boolean null constant datetime unit',
  function: 'function property key attr-name class-name builtin selector section table title',
  comment: 'comment prolog doctype cdata shebang coord',
  inserted: 'inserted',
  deleted: 'deleted',
} satisfies Partial<Record<keyof typeof syntaxClasses, string>>;

const CLASS_BY_TYPE = new Map<string, string>([
  ...Object.entries(TOKEN_TYPES).flatMap(([role, types]) =>
    types.split(' ').map((type): [string, string] => [type, Reflect.get(syntaxClasses, role)]),
  ),
  // Code inside a string or a tag returns to the plain colour.
  ...['interpolation', 'script', 'style'].map((type): [string, string] => [type, '']),
]);

function classOf({ type, alias }: Token): string | undefined {
  return (
    CLASS_BY_TYPE.get(type) ??
    alias
      ?.split(' ')
      .map((name) => CLASS_BY_TYPE.get(name))
      .find(Boolean)
  );
}

const span = (className: string, text: string) =>
  className && text ? `<span class="${className}">${escapeHtml(text)}</span>` : escapeHtml(text);

/** Flat spans, none of which crosses a line end. */
function toLines(tokens: TokenStream): string[] {
  let html = '';
  let runClass = '';
  let run = '';
  function endRun() {
    html +=
      runClass && run.includes('\n')
        ? run
            .split('\n')
            .map((part) => span(runClass, part))
            .join('\n')
        : span(runClass, run);
    run = '';
  }
  function add(content: string | TokenStream, className: string) {
    if (typeof content === 'string') {
      if (className !== runClass) endRun();
      runClass = className;
      run += content;
    } else {
      for (const token of content) {
        if (typeof token === 'string') add(token, className);
        else add(token.content, classOf(token) ?? className);
      }
    }
  }
  add(tokens, '');
  endRun();
  return html.split('\n');
}

function highlightWith(grammar: Grammar | undefined, code: string): string[] {
  return toLines(grammar ? tokenizeText(code, grammar) : [code]);
}

/** A transcript: what follows a prompt is shell, and the other lines are its output. */
function highlightSession(lines: string[], bash: Grammar | undefined): string[] {
  const html: string[] = [];
  for (let start = 0; start < lines.length;) {
    const prompt = /^(?:\([\w.-]+\) )?(?:[\w.-]+@\S+ ?)?[$%❯] |^[\w.-]+@\S+ ?# /.exec(
      lines[start] ?? '',
    )?.[0];
    let end = start + 1;
    if (prompt) {
      while (end < lines.length && /(\\|\||&&)$/.test(lines[end - 1] ?? '')) end++;
      const [first, ...rest] = highlightWith(bash, lines.slice(start, end).join('\n').slice(prompt.length));
      html.push(span(syntaxClasses.prompt, prompt) + first, ...rest);
    } else html.push(span(syntaxClasses.output, lines[start] ?? ''));
    start = end;
  }
  return html;
}

/** Code as HTML, one string a line. An unknown language gives plain text. */
export function highlightLines(lines: string[], language: string, grammarOf: GrammarOf): string[] {
  if (lines.some((line) => line.length > MAX_LINE_LENGTH)) return lines.map(escapeHtml);
  const name = grammarName(language);
  if (name === 'bash' && lines[0]?.startsWith('$ ')) return highlightSession(lines, grammarOf('bash'));
  if (!SESSIONS.has(name)) return highlightWith(grammarOf(name), lines.join('\n'));
  const session = highlightSession(lines, grammarOf('bash'));
  const hasPrompt = session.some((line) => line.startsWith(`<span class="${syntaxClasses.prompt}">`));
  return hasPrompt ? session : lines.map(escapeHtml);
}
