import type { Nodes, Root } from 'mdast';
import { ADMONITIONS } from './admonitionTypes.ts';
import { CJK, CJK_PUNCTUATION } from './extended/cjk.ts';
import { startsLink } from './extended/textDirective.ts';
import { allNodes, rangeOf, sliceOf } from './nodes.ts';

const SPACED_ADMONITION = new RegExp(`:::[ \\t]+(${[...ADMONITIONS].join('|')})\\b`, 'i');

function isMisread(node: Nodes, source: string): boolean {
  const { start, end } = rangeOf(node);
  switch (node.type) {
    case 'text':
      return (
        SPACED_ADMONITION.test(node.value) ||
        (/\*|~~/.test(node.value) && CJK.test(source.slice(Math.max(0, start - 2), end + 2)))
      );
    case 'link':
      return CJK_PUNCTUATION.test(node.url) && !/^[[<]/.test(sliceOf(node, source));
    case 'textDirective':
      return startsLink(source, start);
    default:
      return false;
  }
}

/** Whether the fast parser has left, in a page's prose, syntax that only our extensions read. */
export function needsExtensions(tree: Root, source: string): boolean {
  if (!SPACED_ADMONITION.test(source) && !CJK.test(source) && !/:[^\s:[]+\[/.test(source)) return false;
  for (const node of allNodes(tree)) if (isMisread(node, source)) return true;
  return false;
}
