import type {
  DocNavbarItem,
  DocSidebarNavbarItem,
  DropdownNavbarItem,
  LinkNavbarItem,
  NavbarItem,
} from './navbar.ts';
import type { DocsPlace } from './page.ts';
import { isSamePage, isWithin, withBase, withoutBase } from './paths.ts';
import type { DocsVersion, SiteData } from './site.ts';

/** What a navbar item depends on besides its own fields. */
export interface NavbarScope {
  site: SiteData;
  pathname: string;
  docs?: DocsPlace;
  sidebarName?: string;
}

interface EntryBase {
  label?: string;
  html?: string;
  className?: string;
  active: boolean;
}

export interface NavbarLinkEntry extends EntryBase {
  kind: 'link';
  href: string;
  variant?: 'filled' | 'outlined';
}

export interface NavbarMenuEntry extends EntryBase {
  kind: 'menu';
  entries: NavbarEntry[];
}

/** A navbar item as it stands on one page. The bar, its menus and the mobile menu all draw these. */
export type NavbarEntry = NavbarLinkEntry | NavbarMenuEntry | { kind: 'search'; className?: string };

export function resolveNavbarItem(item: NavbarItem, scope: NavbarScope): NavbarEntry | undefined {
  switch (item.type) {
    case undefined:
    case 'default':
    case 'link':
      return { ...linkEntry(item, scope), variant: item.variant };
    case 'dropdown':
      return dropdownEntry(item, scope);
    case 'doc':
      return docEntry(item, scope);
    case 'docSidebar':
      return docSidebarEntry(item, scope);
    case 'search':
      return { kind: 'search', className: item.className };
    default:
      return undefined;
  }
}

function isActive(item: LinkNavbarItem | DropdownNavbarItem, { site, pathname }: NavbarScope): boolean {
  if (item.activeBaseRegex !== undefined) {
    const pattern = new RegExp(item.activeBaseRegex, 'i');
    return pattern.test(pathname) || pattern.test(withoutBase(pathname, site.base) ?? pathname);
  }
  if (item.activeBasePath !== undefined)
    return isWithin(withBase(item.activeBasePath.replace(/^\/?/, '/'), site.base), pathname);
  const target = withBase(item.to ?? item.href ?? '', site.base);
  // Every page lies below the home page, which would keep a link to it active for ever.
  return isSamePage(target, site.base)
    ? isSamePage(target, pathname)
    : target.startsWith('/') && isWithin(target, pathname);
}

function linkEntry(item: LinkNavbarItem | DropdownNavbarItem, scope: NavbarScope): NavbarLinkEntry {
  const { label, html, className } = item;
  const href = withBase(item.to ?? item.href ?? '', scope.site.base);
  return { kind: 'link', label, html, className, href, active: isActive(item, scope) };
}

function dropdownEntry(item: DropdownNavbarItem, scope: NavbarScope): NavbarMenuEntry {
  const { href, ...own } = linkEntry(item, scope);
  const entries = item.items.flatMap((child) => resolveNavbarItem(child, scope) ?? []);
  const active = own.active || entries.some((entry) => 'active' in entry && entry.active);
  // The button only opens the menu, so the dropdown's own page comes first inside it.
  if (href && !entries.some((entry) => entry.kind === 'link' && entry.href === href))
    entries.unshift({ ...own, className: undefined, href, active: isSamePage(href, scope.pathname) });
  return { ...own, kind: 'menu', entries, active };
}

function versionOf(item: DocNavbarItem | DocSidebarNavbarItem, { site, docs }: NavbarScope) {
  const area = site.docs?.find(({ id }) => id === (item.docsPluginId ?? id));
  const current = area?.versions.find(({ name }) => docs?.area === area.id && docs.version === name);
  const version: DocsVersion | undefined = current ?? area?.versions.find(({ isLast }) => isLast);
  return { version, isCurrent: current !== undefined };
}

function docEntry(item: DocNavbarItem, scope: NavbarScope): NavbarLinkEntry | undefined {
  const { version, isCurrent } = versionOf(item, scope);
  const doc = version?.docs.find(({ id }) => id === item.docId);
  if (!doc) return undefined;
  const sharesSidebar = isCurrent && doc.sidebar !== undefined && doc.sidebar === scope.sidebarName;
  return {
    kind: 'link',
    label: item.label ?? doc.label ?? doc.id,
    className: item.className,
    href: doc.path,
    active: sharesSidebar || isSamePage(doc.path, scope.pathname),
  };
}

function docSidebarEntry(item: DocSidebarNavbarItem, scope: NavbarScope): NavbarLinkEntry | undefined {
  const { version, isCurrent } = versionOf(item, scope);
  const link = version?.sidebars[item.sidebarId]?.link;
  if (!link) return undefined;
  return {
    kind: 'link',
    label: item.label ?? link.label,
    className: item.className,
    href: link.href,
    active: isCurrent && scope.sidebarName === item.sidebarId,
  };
}
