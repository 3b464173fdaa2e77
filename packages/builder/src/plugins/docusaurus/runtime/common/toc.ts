import { useMemo } from 'react';
import type { TocItem } from '../dataTypes.ts';

interface TocNode extends TocItem {
  children: TocNode[];
}

function toTree(toc: TocItem[]): TocNode[] {
  const top: TocNode[] = [];
  let trail: TocNode[] = [];
  for (const item of toc) {
    const node = { ...item, children: [] };
    trail = trail.filter(({ level }) => level < item.level);
    (trail.at(-1)?.children ?? top).push(node);
    trail.push(node);
  }
  return top;
}

export const useTreeifiedTOC = (toc: TocItem[]) => useMemo(() => toTree(toc), [toc]);

export function useFilteredAndTreeifiedTOC({
  toc,
  minHeadingLevel: min,
  maxHeadingLevel: max,
}: {
  toc: TocItem[];
  minHeadingLevel: number;
  maxHeadingLevel: number;
}) {
  return useMemo(() => toTree(toc.filter(({ level }) => level >= min && level <= max)), [toc, min, max]);
}
