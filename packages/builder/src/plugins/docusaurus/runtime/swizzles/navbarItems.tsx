import type { CustomNavbarItemProps, NavbarItemTypes } from '@lectern/theme';
import type { ElementType } from 'react';

/** Stands for `@theme-original/NavbarItem/ComponentTypes`. It is empty, as the theme's own types are not components. */
export const builtInTypes = {};

export function navbarItemTypes(types: Record<string, ElementType>): NavbarItemTypes {
  return Object.fromEntries(
    Object.entries(types)
      .filter(([type]) => type.startsWith('custom-'))
      .map(([type, Item]) => [
        type,
        ({ item: { type: _type, ...props }, place }: CustomNavbarItemProps) => (
          <Item
            {...props}
            {...(place === 'mobileMenu' && { mobile: true })}
            {...(place === 'dropdown' && { isDropdownItem: true })}
          />
        ),
      ]),
  );
}
