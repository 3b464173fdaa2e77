import { isSamePage } from './paths.ts';

export type SidebarItem = SidebarLink | SidebarCategory | SidebarHtml | SidebarMore;

/** A word at the end of a row, such as "Beta" or an HTTP method. */
export interface SidebarBadge {
  label: string;
  tone?: 'neutral' | 'accent' | 'success' | 'warning' | 'danger' | 'special';
}

interface SidebarRow {
  /** Drawn before the label: SVG, as trusted HTML. */
  icon?: string;
  badge?: SidebarBadge;
}

export interface SidebarLink extends SidebarRow {
  type: 'link';
  label: string;
  /** A link to an anchor of the current page is marked while the reader is in that section. */
  href: string;
  className?: string;
}

export interface SidebarCategory extends SidebarRow {
  type: 'category';
  /** The same on every page. It is also what `loadSidebarItems` is asked for. */
  id: string;
  label: string;
  /** The category's own page. */
  href?: string;
  /** The first page inside, where a reader without JavaScript is sent when there is no `href`. */
  firstHref?: string;
  collapsible: boolean;
  /** The state it starts in. The branch that holds the current page always starts open. */
  collapsed: boolean;
  /** Left out for a closed branch, which loads on hover, focus or a click. */
  items?: SidebarItem[];
  className?: string;
}

export interface SidebarHtml {
  type: 'html';
  html: string;
  className?: string;
}

/** Stands for the start or end of a very long list. Loading `id` gives the whole list. */
export interface SidebarMore {
  type: 'more';
  id: string;
  count: number;
  /** The nearest page that was left out, for a reader without JavaScript. */
  href?: string;
}

export interface Sidebar {
  name: string;
  items: SidebarItem[];
}

/**
 * Whether an item is the page at `pathname`, or holds it.
 * @internal
 */
export function holdsPage(item: SidebarItem, pathname: string): boolean {
  if (item.type === 'html' || item.type === 'more') return false;
  if (item.href !== undefined && isSamePage(item.href, pathname)) return true;
  return item.type === 'category' && (item.items ?? []).some((child) => holdsPage(child, pathname));
}
