import type { Json } from './content.ts';

interface ItemBase {
  /** The side of the bar. Search is on the right by default, and the others on the left. */
  position?: 'left' | 'right';
  /** One more class name, for your own CSS. */
  className?: string;
}

interface LinkFields {
  /** The words in the bar. */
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
  /** The words in the bar. By default, the name of the page or version. */
  label?: string;
  /** The id of a docs area. The first area by default. */
  docsPluginId?: string;
}

type DocsLinkFields = DocsFields & Pick<LinkFields, 'html' | 'target'>;

export interface LinkNavbarItem extends ItemBase, LinkFields {
  type?: 'default' | 'link';
  /** Draws the link as a button. */
  variant?: 'filled' | 'outlined';
}

export interface DropdownNavbarItem extends ItemBase, LinkFields {
  type: 'dropdown';
  /** The rows of the menu: links, pages or HTML. */
  items: NavbarItem[];
}

export interface LocaleDropdownNavbarItem extends ItemBase {
  type: 'localeDropdown';
  /** Rows of your own above the languages. */
  dropdownItemsBefore?: NavbarItem[];
  /** Rows of your own below the languages. */
  dropdownItemsAfter?: NavbarItem[];
}

export interface SearchNavbarItem extends ItemBase {
  type: 'search';
}

export interface HtmlNavbarItem extends ItemBase {
  type: 'html';
  /** Trusted HTML, shown as it is. */
  value: string;
}

export interface DocNavbarItem extends ItemBase, DocsLinkFields {
  type: 'doc';
  /** The page's id: its path without the extension. */
  docId: string;
}

export interface DocSidebarNavbarItem extends ItemBase, DocsLinkFields {
  type: 'docSidebar';
  /** The name of a sidebar. The item leads to its first page. */
  sidebarId: string;
}

export interface DocsVersionNavbarItem extends ItemBase, DocsLinkFields {
  type: 'docsVersion';
  /** Where it leads. By default, to the version's main page. */
  to?: string;
}

export interface DocsVersionDropdownNavbarItem extends ItemBase, DocsFields {
  type: 'docsVersionDropdown';
  /** The names of the versions to list. All of them by default. */
  versions?: string[];
  /** Rows of your own above the versions. */
  dropdownItemsBefore?: NavbarItem[];
  /** Rows of your own below the versions. */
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
