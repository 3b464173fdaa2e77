import type { Nodes, Root } from 'mdast';
import { allNodes, sliceOf } from './nodes.ts';

/** In MDX, indentation never keeps a line from starting a block. */
const INDENTED_BLOCK = /\n[ \t>]*(?: {4}|\t)(?:[-+*>#|`~:$_=]|\d+[.)])/;

function differs(node: Nodes, source: string): boolean {
  switch (node.type) {
    case 'html':
      return true;
    case 'code':
      return !/^ {0,3}(```|~~~)/.test(sliceOf(node, source)) || /```|~~~/.test(node.value);
    case 'paragraph':
    case 'heading':
      return INDENTED_BLOCK.test(sliceOf(node, source));
    case 'text':
      return /<[a-z/>!]|\{(?!#)/i.test(node.value);
    default:
      return false;
  }
}

/** Whether MDX may read a page otherwise than Markdown did. Most pages are the same in both, and keep the fast parser. */
export function differsInMdx(tree: Root, source: string): boolean {
  for (const node of allNodes(tree)) if (differs(node, source)) return true;
  return false;
}
