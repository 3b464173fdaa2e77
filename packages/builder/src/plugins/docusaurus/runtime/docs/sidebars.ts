import sidebars from '@generated/lectern/sidebars';
import { useThemeLocation } from '@lectern/theme';
import { useCurrentSidebarCategory as useCards } from '../../../../client/index.ts';
import type { SidebarItem } from '../dataTypes.ts';
import { trailTo } from './sidebarItems.ts';
import { useDocPage, usePageVersion } from './useDoc.ts';

export function useDocsSidebar(): { name: string; items: SidebarItem[] } | null {
  const name = useDocPage()?.sidebar?.name;
  const version = usePageVersion();
  const items = name === undefined ? undefined : sidebars[version.pluginId]?.[version.name]?.[name];
  return name !== undefined && items ? { name, items } : null;
}

export function useSidebarBreadcrumbs(): SidebarItem[] | null {
  const { pathname } = useThemeLocation();
  const sidebar = useDocsSidebar();
  return sidebar && trailTo(pathname, sidebar.items);
}

/** The category that the page heads or lies in. For a page in none, it has the other pages of the sidebar. */
export function useCurrentSidebarCategory(): SidebarItem & { items: SidebarItem[] } {
  const category = useSidebarBreadcrumbs()?.findLast(({ type }) => type === 'category');
  const cards = useCards().items.map((card) => ({ type: 'link', ...card }));
  // A card has what is worked out at build time, such as its icon.
  const items = category?.items?.map((item) => ({
    ...cards.find(({ label }) => label === item.label),
    ...item,
  }));
  return { type: 'category', ...category, items: items ?? cards };
}

export const useCurrentSidebarSiblings = () => useCurrentSidebarCategory().items;
