import type { Nodes } from 'mdast';

/** Offsets into a text. The end is exclusive. */
export interface Range {
  start: number;
  end: number;
}

export const rangeOf = ({ position }: Nodes): Range => ({
  start: position?.start.offset ?? 0,
  end: position?.end.offset ?? 0,
});

export const isWithin = (ranges: Range[], offset: number) =>
  ranges.some(({ start, end }) => start <= offset && offset < end);

/** A node as it was typed. */
export const sliceOf = ({ position }: Nodes, source: string) =>
  source.slice(position?.start.offset, position?.end.offset);

/** A node and all within it, in the order of the page. It does not recurse, so any depth is safe. */
export function* allNodes(root: Nodes): Generator<Nodes> {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    if ('children' in node) for (const child of node.children.toReversed()) pending.push(child);
  }
}
