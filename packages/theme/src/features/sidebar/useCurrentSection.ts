import { useMemo } from 'react';
import { decodePath, isSamePage, splitHref, type SidebarItem } from '../../model/index.ts';
import { useCurrentHeading } from '../toc/useCurrentHeading.ts';

function sectionsIn(items: SidebarItem[], pathname: string): { id: string; href: string }[] {
  return items.flatMap((item) => {
    if (item.type === 'category') return sectionsIn(item.items ?? [], pathname);
    return item.type === 'link' && item.href.includes('#') && isSamePage(item.href, pathname)
      ? { id: decodePath(splitHref(item.href).hash.slice(1)), href: item.href }
      : [];
  });
}

/** Of the sidebar's links to anchors on this page, the one whose section the reader is in. */
export function useCurrentSection(items: SidebarItem[], pathname: string): string | undefined {
  const sections = useMemo(() => sectionsIn(items, pathname), [items, pathname]);
  const current = useCurrentHeading(sections);
  return sections.find(({ id }) => id === current)?.href;
}
