import type { ContentElement, ContentNode } from '@lectern/theme/model';
import { isBlank, isElement, textOf } from '../../model/tree.ts';

const isList = (node: ContentNode): node is ContentElement => isElement(node) && /^[uo]l$/.test(node.tag);

const findTag = (nodes: ContentNode[] = [], tag: string): ContentElement | undefined =>
  nodes
    .filter(isElement)
    .flatMap((node) => (node.tag === tag ? node : (findTag(node.children, tag) ?? [])))[0];

/** Cuts a row at its first space, unless that is inside code, a link or bold text. */
function splitRow(row: ContentNode[]): [name: ContentNode[], comment: ContentNode[]] {
  const index = row.findIndex((node) => typeof node === 'string' && /\s/.test(node));
  const text = row[index];
  if (typeof text !== 'string') return [row, []];
  const [, end = '', start = ''] = /^(\S*)\s+(?:(?:[-–—#]|\/\/)\s+)?(.*)$/s.exec(text) ?? [];
  return [[...row.slice(0, index), end].filter(Boolean), [start, ...row.slice(index + 1)].filter(Boolean)];
}

function toItem({ children = [] }: ContentElement): ContentElement {
  const row = children
    .filter((node) => !isList(node))
    .flatMap((node) => (isElement(node) && node.tag === 'p' ? (node.children ?? []) : [node]));
  const [name, comment] = splitRow(row.slice(row.findIndex((node) => !isBlank(node))));
  const items = fileTreeItems(children.filter(isList));
  return {
    tag: 'FileTreeItem',
    props: {
      name: textOf(name),
      href: findTag(name, 'a')?.props?.href,
      marked: findTag(name, 'strong') !== undefined || undefined,
    },
    nodeProps: comment.every(isBlank) ? undefined : { comment },
    children: items.length > 0 ? items : undefined,
  };
}

/** The items that a Markdown list inside `FileTree` stands for. */
export function fileTreeItems(nodes: ContentNode[] = []): ContentNode[] {
  return nodes.flatMap((node): ContentNode[] => {
    if (isList(node)) return (node.children ?? []).filter(isElement).map(toItem);
    return isBlank(node) ? [] : [node];
  });
}
