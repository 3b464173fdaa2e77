// Changes to a post's syntax tree, for showing it in a list.
import type { Nodes, Parent, Root, RootContent } from 'mdast';

/** Link definitions, footnotes and imports. They show nothing themselves, but the excerpt may refer to them. */
const isDeclaration = ({ type }: RootContent) =>
  type === 'definition' || type === 'footnoteDefinition' || type === 'mdxjsEsm';

function commentOf(node: Nodes): string | undefined {
  if (node.type === 'html') return node.value.trim();
  if ('html' in node && typeof node.html === 'string') return node.html;
  return node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression'
    ? `{${node.value}}`
    : undefined;
}

/** Removes the marker and all that follows it, and tells whether there was one. A marker inside code does not count. */
export function cutAtMarker(parent: Parent, marker: RegExp): boolean {
  for (const [index, node] of parent.children.entries()) {
    const comment = commentOf(node);
    const isMarker = comment !== undefined && comment.search(marker) !== -1;
    if (!isMarker && !('children' in node && cutAtMarker(node, marker))) continue;
    const rest = parent.children.splice(isMarker ? index : index + 1);
    parent.children.push(...rest.filter(isDeclaration));
    return true;
  }
  return false;
}

function headingsIn(parent: Parent): Extract<Nodes, { type: 'heading' }>[] {
  return parent.children.flatMap((node) =>
    node.type === 'heading' ? node : 'children' in node ? headingsIn(node) : [],
  );
}

const DEPTHS = [3, 4, 5, 6] as const;

/** A list shows the title itself, as an `h2`. So the post's title is removed, and its headings start at `h3`. */
export function lowerHeadings(tree: Root): void {
  const first = tree.children.find((node) => !isDeclaration(node) && commentOf(node) === undefined);
  if (first?.type === 'heading' && first.depth === 1) tree.children.splice(tree.children.indexOf(first), 1);
  const headings = headingsIn(tree);
  const highest = Math.min(...headings.map(({ depth }) => depth));
  for (const heading of headings) heading.depth = DEPTHS[heading.depth - highest] ?? 6;
}
