import type { Nodes } from 'mdast';

/** For each container, the blocks that the fast parser may misread inside it, at any depth. */
const HARD_WITHIN: Partial<Record<Nodes['type'], Nodes['type'][]>> = {
  blockquote: ['list', 'table', 'containerDirective', 'html'],
  listItem: ['blockquote', 'containerDirective', 'html'],
};

export const HOLDS_BLOCKS = /^(root|list|listItem|blockquote|footnoteDefinition|containerDirective)$/;

const holdsClosingLine = (node: Nodes) => node.type === 'code' && /^:::+[ \t]*$/m.test(node.value);

/**
 * Whether blocks are nested in a way that the fast parser may read differently from micromark. It then gives code
 * another indentation, or ends a block or spaces a list in another way. `reference.test.ts` finds such cases.
 */
export function hasHardNesting(node: Nodes, hard: Nodes['type'][] = []): boolean {
  if (hard.includes(node.type)) return true;
  // The line that closes the container may stand in a code block that was left open.
  if (node.type === 'containerDirective' && node.children.some(holdsClosingLine)) return true;
  if (!('children' in node) || !HOLDS_BLOCKS.test(node.type)) return false;
  const within = [...hard, ...(HARD_WITHIN[node.type] ?? [])];
  return node.children.some((child) => hasHardNesting(child, within));
}
