import { InputError } from '../../model/problem.ts';
import { PAGE_KEYS } from './schema.ts';

const FRONT_MATTER = /^(\s*---[ \t]*\n(?:[^\n]*\n)*?)---[ \t]*(?=\n|$)/;
export const STARTS_WITH_KEY = /^\s*---[ \t]*\n([ \t]*(#.*)?\n)*[ \t]*[\w-]+:/;
const HAS_PAGE_KEY = new RegExp(`^(${PAGE_KEYS.join('|')}|date|authors?):`, 'm');

const linesOf = (text: string) => text.replace(/[^\n]+/g, '');

/** Where the comments that open a text end. Licence headers and linters put them above the front matter. */
function endOfComments(text: string): number {
  const comment = /\s*(?:<!--[^]*?-->|\{\/\*[^]*?\*\/\})/y;
  let end = 0;
  while (comment.test(text)) end = comment.lastIndex;
  return end;
}

/** A page's front matter, which may be empty, and the rest. Each has blank lines in place of the other. */
export function splitFrontMatter(text: string, file: string): { yaml: string; body: string } {
  const refuse = (message: string) => new InputError({ file, line: 1, message });
  if (/^\+\+\+[ \t]*\n/.test(text))
    throw refuse('This front matter is TOML. Write it as YAML, between lines of "---".');

  const comments = text.slice(0, endOfComments(text));
  const rest = text.slice(comments.length);
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(rest) ?? [];
  // Below a comment, "---" is as likely to be a horizontal rule.
  if (comments && !(STARTS_WITH_KEY.test(yaml) && HAS_PAGE_KEY.test(yaml))) return { yaml: '', body: text };
  if (!yaml && STARTS_WITH_KEY.test(rest))
    throw refuse('The front matter is never closed. End it with a line of "---".');
  return { yaml: linesOf(comments) + yaml, body: comments + linesOf(yaml) + rest.slice(whole.length) };
}
