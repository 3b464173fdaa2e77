import type { NavbarItem } from './navbar.ts';

/**
 * An item as a message names it: by its label if it has one, else by its type.
 * @internal
 */
export function navbarItemName(item: NavbarItem): string {
  return 'label' in item && typeof item.label === 'string' ? item.label : (item.type ?? 'default');
}

export function itemError(item: NavbarItem, problem: string, valid: string[] = []): Error {
  const advice = valid.length > 0 ? ` The valid ones are: ${valid.join(', ')}.` : '';
  return new Error(`The navbar item "${navbarItemName(item)}" ${problem}.${advice}`);
}
