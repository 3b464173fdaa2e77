import type { DefaultTreeAdapterMap } from 'parse5';

type Node = DefaultTreeAdapterMap['node'];
type Element = DefaultTreeAdapterMap['element'];

/** What a theme puts around the text, and what is no text. */
const UNREAD = /^(annotation|button|footer|head|nav|noscript|script|style|svg|template)$/;
const INLINE = /^(a|abbr|b|code|del|em|i|kbd|mark|s|small|span|strong|sub|sup|u|var|wbr)$/;
/** Scripts without spaces count by character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}])+/gu;

const childrenOf = (node: Node): Node[] => ('childNodes' in node ? node.childNodes : []);

const attributeOf = (node: Node, wanted: string) =>
  ('attrs' in node && node.attrs.find(({ name }) => name === wanted)?.value) || '';

function outermost(node: Node, name: string): Element[] {
  if ('tagName' in node && node.tagName === name) return [node];
  return childrenOf(node).flatMap((child) => outermost(child, name));
}

function textOf(node: Node): string {
  if ('value' in node) return node.value.replace(/\s+/g, ' ');
  if (UNREAD.test(node.nodeName) || attributeOf(node, 'role') === 'banner') return '';
  const text = childrenOf(node).map(textOf).join('');
  const isLine = /line\b/.test(attributeOf(node, 'class'));
  return INLINE.test(node.nodeName) && !isLine ? text : `\n${text}\n`;
}

/** The paragraphs, headings and other blocks of a page's content. `scope` names where to look, from the narrowest. */
export function passagesOf(document: Node, scope: string[]): string[] {
  const [content = document] =
    scope.map((name) => outermost(document, name)).find(({ length }) => length === 1) ?? [];
  return textOf(content)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

export const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];
