import type { NavbarItem } from '@lectern/theme/model';

function itemsInside(item: NavbarItem): NavbarItem[] {
  if (item.type === 'dropdown') return item.items;
  if (item.type !== 'localeDropdown' && item.type !== 'docsVersionDropdown') return [];
  return [...(item.dropdownItemsBefore ?? []), ...(item.dropdownItemsAfter ?? [])];
}

/** Every item at any depth, each menu before its own. */
export function nestedNavbarItems(items: NavbarItem[]): NavbarItem[] {
  return items.flatMap((item) => [item, ...nestedNavbarItems(itemsInside(item))]);
}
