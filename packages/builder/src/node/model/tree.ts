import type { ContentElement, ContentNode } from '@lectern/theme/model';

export const isElement = (node: ContentNode | undefined): node is ContentElement =>
  typeof node === 'object' && 'tag' in node;

export const isBlank = (node: ContentNode) => typeof node === 'string' && !/[^ \t\n]/.test(node);

export function textOf(nodes: ContentNode[] = []): string {
  return nodes
    .map((node) => (typeof node === 'string' ? node : textOf('body' in node ? node.body : node.children)))
    .join('');
}

/** The first node that is not white space, looking into a page's own scope, with the list that holds it. */
export function firstNode(nodes: ContentNode[]): { node: ContentNode; siblings: ContentNode[] } | undefined {
  const node = nodes.find((candidate) => !isBlank(candidate));
  if (node === undefined) return undefined;
  return typeof node === 'object' && 'body' in node ? firstNode(node.body) : { node, siblings: nodes };
}
