import type { Root } from 'mdast';
import { allNodes, rangeOf, sliceOf } from './nodes.ts';

/** A comment that names the anchor of the heading that it ends. */
export const ID_COMMENT = /(?:<!-- *(#[^\s>]+?) *-->|\{\/\* *(#[^\s*]+) *\*\/\})[ \t]*$/;

/** Gives a heading that ends in such a comment the usual `{#id}` in its place. */
export function readIdComments(tree: Root, source: string): void {
  if (!/(<!--|\{\/\*) *#/.test(source)) return;
  for (const heading of allNodes(tree)) {
    const match = heading.type === 'heading' && ID_COMMENT.exec(sliceOf(heading, source));
    if (!match) continue;
    const start = rangeOf(heading).start + match.index;
    heading.children = heading.children.filter((child) => rangeOf(child).start < start);
    const last = heading.children.at(-1);
    // Plain Markdown reads the comment in braces as part of the text.
    if (last?.type === 'text' && rangeOf(last).end > start)
      last.value = last.value.slice(0, last.value.lastIndexOf('{/'));
    heading.children.push({ type: 'text', value: `{${match[1] ?? match[2]}}` });
  }
}
