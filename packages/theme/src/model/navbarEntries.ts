import type { CustomNavbarItem } from './navbar.ts';
import type { DocsPlace } from './page.ts';
import type { SiteData } from './site.ts';

/** What a navbar item depends on besides its own fields. */
export interface NavbarScope {
  site: SiteData;
  pathname: string;
  docs?: DocsPlace;
  sidebarName?: string;
  /** The version that the reader last chose, by docs area. */
  preferredVersions?: Record<string, string | null>;
  /** The item types that the site defines. */
  customTypes: string[];
}

interface Labelled {
  label?: string;
  html?: string;
  className?: string;
  active: boolean;
}

export interface NavbarLinkEntry extends Labelled {
  kind: 'link';
  href: string;
  target?: string;
  variant?: 'filled' | 'outlined';
  /** Set on a link that is active on every page of its sidebar. */
  coversSidebar?: boolean;
  /** Set on a link to another locale, which is a site of its own. */
  locale?: string;
  /** Set on a link that makes a version the preferred one. */
  chooses?: { area: string; version: string };
  /** On a link to another version or locale: whether that has the page on screen. */
  hasSamePage?: boolean;
}

export interface NavbarMenuEntry extends Labelled {
  kind: 'menu';
  entries: NavbarEntry[];
  /** What the menu offers, where its label only names the present choice. */
  topic?: 'languages' | 'versions';
}

export type NavbarMarkupEntry =
  | { kind: 'html'; html: string; className?: string }
  | { kind: 'custom'; item: CustomNavbarItem; className?: string };

/** A navbar item as it stands on one page. The bar, its menus and the mobile menu all draw these. */
export type NavbarEntry =
  | NavbarLinkEntry
  | NavbarMenuEntry
  | NavbarMarkupEntry
  | { kind: 'search'; className?: string };
