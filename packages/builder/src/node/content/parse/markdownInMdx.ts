import { HTML_TAGS, VOID_TAGS } from './htmlTags.ts';
import { replaceOutsideCode } from './outsideCode.ts';

const COMMENT = /(?<!\\)<!--[^]*?-->/g;
const AUTOLINK = /(?<!\\|\]\(|\]: *)<(?:[a-z][a-z\d+.-]+:\/\/|mailto:|[\w.+-]+@)[^\s<>]+>/gi;
const HEADING_ID = /(?<!\\)\{#[^\s{}]+\}(?=[ \t#]*$)/gm;
const VOID_TAG = new RegExp(
  `(?<!\\\\)<(${[...VOID_TAGS].join('|')})(?:\\s(?:"[^"]*"|'[^']*'|[^<>{}"'])*)?(?<!/)>(?!\\s*</\\1>)`,
  'g',
);

/** Rewrites the Markdown that MDX rejects into MDX that means the same. No line moves. */
export function adaptMarkdownToMdx(source: string): string {
  let text = replaceOutsideCode(source, COMMENT, (comment) => `{/*${comment.replace(/[^\n]/g, '')}*/}`);
  text = replaceOutsideCode(text, AUTOLINK, (link) => {
    const address = link.slice(1, -1);
    return `[${address.replace(/[^\w\uFDD0\uFDD1]|_/g, (sign) => (sign < '\x7f' ? `\\${sign}` : sign))}](<${address.includes(':') ? '' : 'mailto:'}${address}>)`;
  });
  text = replaceOutsideCode(text, HEADING_ID, (id) => `\\${id}`);
  return replaceOutsideCode(text, VOID_TAG, (tag) => `${tag.slice(0, -1)} />`);
}

/**
 * The offset of the `<` or `{` behind a parse error, if it is plainly text and escaping it is the cure. In a
 * `.md` file, placeholders such as `<name>` and braces that hold no JavaScript are text too.
 */
export function findStrayCharacter(
  source: string,
  offset: number,
  reason: string,
  isMarkdown: boolean,
): number | undefined {
  if (source[offset] === '<' && !/[A-Za-z/>]/.test(source[offset + 1] ?? '')) return offset;
  if (!isMarkdown) return undefined;

  const [, tag, line, column] = /closing tag for `<([^>`]+)>` \((\d+):(\d+)\)/.exec(reason) ?? [];
  if (tag) {
    const start = offsetOf(source, Number(line), Number(column));
    // `<Tabs>` is a component that was left open, but `List<String>` is a type.
    const isComponent = /^[A-Z][a-z]/.test(tag) && !/\w/.test(source[start - 1] ?? '');
    const isPlaceholder = !isComponent && !HTML_TAGS.has(tag) && !source.includes(`</${tag}`);
    return isPlaceholder && source.startsWith(`<${tag}>`, start) ? start : undefined;
  }
  if (!reason.includes('expression')) return undefined;
  let brace = source.lastIndexOf('{', offset);
  while (source[brace - 1] === '{' && source[brace - 2] !== '\\') brace--;
  const isCode = /^\{\s*(\/\*|props\b|frontMatter\b)/.test(source.slice(brace, brace + 20));
  return brace === -1 || isCode || /[=\\]/.test(source[brace - 1] ?? '') ? undefined : brace;
}

export function offsetOf(source: string, line: number, column: number): number {
  let offset = 0;
  for (let count = 1; count < line; count++) offset = source.indexOf('\n', offset) + 1;
  return offset + column - 1;
}
