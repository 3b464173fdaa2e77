import type { NavbarConfig } from './navbar.ts';
import type { PageLink } from './page.ts';
import type { SearchSettings } from './search.ts';

export interface Logo {
  src: string;
  srcDark?: string;
  alt?: string;
  width?: number;
  height?: number;
  href?: string;
}

export interface FooterLink {
  label?: string;
  to?: string;
  href?: string;
  /** Trusted HTML, shown in place of a link. */
  html?: string;
}

export interface FooterColumn {
  title?: string;
  items: FooterLink[];
}

export interface FooterConfig {
  /** A `dark` footer is dark in both colour modes. A `light` one follows the mode. */
  style?: 'light' | 'dark';
  /** One row of links, or columns that each have a `title` and `items`. */
  links?: FooterLink[] | FooterColumn[];
  /** A picture above the copyright, with an optional `srcDark` and `href`. */
  logo?: Logo;
  /** The line under the logo, as trusted HTML. */
  copyright?: string;
}

export interface AnnouncementBarConfig {
  /** A dismissed bar returns when this changes. */
  id: string;
  /** One sentence, as trusted HTML. It may hold a link. */
  content: string;
  /** Any CSS colour. It is the same in both colour modes. */
  backgroundColor?: string;
  /** Any CSS colour. With only a `backgroundColor`, it is black or white to suit. */
  textColor?: string;
  /** Whether the bar has a close button. */
  isCloseable?: boolean;
}

export interface ColorModeConfig {
  defaultMode?: 'light' | 'dark';
  respectPrefersColorScheme?: boolean;
  disableSwitch?: boolean;
}

export interface DocsVersion {
  name: string;
  label: string;
  path: string;
  isLast: boolean;
  /** The notice above its pages. By default it follows from the version's place in the list. */
  banner?: 'none' | 'unreleased' | 'unmaintained';
  mainDocId: string;
  /** The main page and those that the navbar names; a site never ships the whole list. */
  docs: { id: string; path: string; label?: string; sidebar?: string }[];
  /** Each sidebar's first page, if it has one. */
  sidebars: Record<string, { link?: PageLink }>;
}

export interface DocsArea {
  id: string;
  versions: DocsVersion[];
}

export interface Locale {
  code: string;
  label: string;
  /** The base path of this locale's site. */
  base: string;
  direction?: 'ltr' | 'rtl';
}

export interface I18n {
  currentLocale: string;
  locales: Locale[];
}

/** A chat service that a page can be opened in. */
export interface Assistant {
  label: string;
  /** `{prompt}` stands for a request to read the page, and `{url}` for the address of its Markdown. */
  url: string;
}

/** What every page of a site shares. */
export interface SiteData {
  title: string;
  /** What stands between a page's title and the site's in the browser's tab. `|` by default. */
  titleDelimiter?: string;
  /** The path that the site is served under, with a slash at each end. */
  base: string;
  logo?: Logo;
  navbar?: NavbarConfig;
  footer?: FooterConfig;
  announcementBar?: AnnouncementBarConfig;
  colorMode?: ColorModeConfig;
  search?: SearchSettings;
  assistants?: Assistant[];
  docs?: DocsArea[];
  i18n?: I18n;
}
