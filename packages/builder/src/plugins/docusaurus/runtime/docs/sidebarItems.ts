import { isSamePage } from '@lectern/theme/model';
import { useMemo } from 'react';
import type { SidebarItem } from '../dataTypes.ts';

export function findSidebarCategory(
  items: SidebarItem[],
  test: (category: SidebarItem) => boolean,
): SidebarItem | undefined {
  for (const item of items.filter(({ type }) => type === 'category')) {
    const category = test(item) ? item : findSidebarCategory(item.items ?? [], test);
    if (category) return category;
  }
  return undefined;
}

export const findFirstSidebarItemLink = (item: SidebarItem): string | undefined =>
  (item.unlisted ? undefined : item.href) ?? item.items?.map(findFirstSidebarItemLink).find(Boolean);

/** The items from the top of a sidebar down to a page. */
export function trailTo(pathname: string, items: SidebarItem[]): SidebarItem[] {
  for (const item of items) {
    const below = trailTo(pathname, item.items ?? []);
    if (below.length > 0 || isSamePage(item.href ?? '', pathname)) return [item, ...below];
  }
  return [];
}

export const isActiveSidebarItem = (item: SidebarItem, pathname: string) =>
  trailTo(pathname, [item]).length > 0;

export const isVisibleSidebarItem = (item: SidebarItem, pathname: string) =>
  !item.unlisted || isActiveSidebarItem(item, pathname);

export const useVisibleSidebarItems = (items: SidebarItem[], pathname: string) =>
  useMemo(() => items.filter((item) => isVisibleSidebarItem(item, pathname)), [items, pathname]);

export const filterDocCardListItems = (items: SidebarItem[]) => items.filter(findFirstSidebarItemLink);
