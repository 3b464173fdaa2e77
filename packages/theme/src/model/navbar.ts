import type { Json } from './content.ts';

interface ItemBase {
  position?: 'left' | 'right';
  className?: string;
}

interface LinkFields {
  label?: string;
  /** Trusted HTML, shown in place of the label. */
  html?: string;
  /** A page of this site. */
  to?: string;
  /** Any URL. */
  href?: string;
  /** Where the link opens, such as `_self`. By default, only a link to another site opens a new tab. */
  target?: string;
  /** The item is active on every page below this path. */
  activeBasePath?: string;
  /** The item is active wherever this pattern matches the path. */
  activeBaseRegex?: string;
}

interface DocsFields {
  label?: string;
  /** The id of a docs area. The first area by default. */
  docsPluginId?: string;
}

export interface LinkNavbarItem extends ItemBase, LinkFields {
  type?: 'default' | 'link';
  /** Draws the link as a button. */
  variant?: 'filled' | 'outlined';
}

export interface DropdownNavbarItem extends ItemBase, LinkFields {
  type: 'dropdown';
  items: NavbarItem[];
}

export interface LocaleDropdownNavbarItem extends ItemBase {
  type: 'localeDropdown';
  dropdownItemsBefore?: NavbarItem[];
  dropdownItemsAfter?: NavbarItem[];
}

export interface SearchNavbarItem extends ItemBase {
  type: 'search';
}

export interface HtmlNavbarItem extends ItemBase {
  type: 'html';
  value: string;
}

export interface DocNavbarItem extends ItemBase, DocsFields {
  type: 'doc';
  docId: string;
}

export interface DocSidebarNavbarItem extends ItemBase, DocsFields {
  type: 'docSidebar';
  sidebarId: string;
}

export interface DocsVersionNavbarItem extends ItemBase, DocsFields {
  type: 'docsVersion';
  to?: string;
}

export interface DocsVersionDropdownNavbarItem extends ItemBase, DocsFields {
  type: 'docsVersionDropdown';
  /** The names of the versions to list. All of them by default. */
  versions?: string[];
  dropdownItemsBefore?: NavbarItem[];
  dropdownItemsAfter?: NavbarItem[];
}

/** An item of a type that the site defines. */
export interface CustomNavbarItem extends ItemBase {
  type: `custom-${string}`;
  [prop: string]: Json | undefined;
}

export type NavbarItem =
  | LinkNavbarItem
  | DropdownNavbarItem
  | LocaleDropdownNavbarItem
  | SearchNavbarItem
  | HtmlNavbarItem
  | DocNavbarItem
  | DocSidebarNavbarItem
  | DocsVersionNavbarItem
  | DocsVersionDropdownNavbarItem
  | CustomNavbarItem;

export interface NavbarConfig {
  /** The name beside the logo. The site's title by default. */
  title?: string;
  items: NavbarItem[];
  hideOnScroll?: boolean;
  /** With `dark`, the bar is dark in both colour modes. */
  style?: 'light' | 'dark';
}
