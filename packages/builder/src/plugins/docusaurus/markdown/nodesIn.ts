import type { Nodes } from 'mdast';

/** A node and all within it, in the order of the page. Plugins leave gaps in a tree, and those are passed over. */
export function nodesIn(node: Nodes | undefined): Nodes[] {
  if (!node) return [];
  return [
    node,
    ...('children' in node && Array.isArray(node.children) ? node.children.flatMap(nodesIn) : []),
  ];
}
