import type {
  DocsVersionDropdownNavbarItem,
  DropdownNavbarItem,
  LinkNavbarItem,
  LocaleDropdownNavbarItem,
  NavbarItem,
} from './navbar.ts';
import { isSamePage, isWithin, withBase, withoutBase } from './paths.ts';
import { docEntry, docSidebarEntry, docsVersionEntry, versionLinks } from './navbarDocsEntries.ts';
import type { NavbarEntry, NavbarLinkEntry, NavbarMenuEntry, NavbarScope } from './navbarEntries.ts';
import { itemError } from './navbarItemError.ts';

/**
 * Works out an item's label, link and state on one page. A faulty item throws an error that names it.
 * @internal
 */
export function resolveNavbarItem(item: NavbarItem, scope: NavbarScope): NavbarEntry {
  const { className } = item;
  switch (item.type) {
    case undefined:
    case 'default':
    case 'link':
      return { ...linkEntry(item, scope), variant: item.variant };
    case 'dropdown':
      return dropdownEntry(item, scope);
    case 'localeDropdown':
      return localeDropdownEntry(item, scope);
    case 'search':
      return { kind: 'search', className };
    case 'html':
      return { kind: 'html', html: item.value, className };
    case 'doc':
      return docEntry(item, scope);
    case 'docSidebar':
      return docSidebarEntry(item, scope);
    case 'docsVersion':
      return docsVersionEntry(item, scope);
    case 'docsVersionDropdown':
      return versionDropdownEntry(item, scope);
    default:
      if (scope.customTypes.includes(item.type)) return { kind: 'custom', item, className };
      throw itemError(
        item,
        `has the type "${item.type}", which is neither built in nor in "navbarItemTypes"`,
      );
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
  const { label, html, className, target } = item;
  const href = withBase(item.to ?? item.href ?? '', scope.site.base);
  return { kind: 'link', label, html, className, href, target, active: isActive(item, scope) };
}

function dropdownEntry(item: DropdownNavbarItem, scope: NavbarScope): NavbarMenuEntry {
  const { href, ...own } = linkEntry(item, scope);
  const entries = item.items.map((child) => resolveNavbarItem(child, scope));
  const active = own.active || entries.some((entry) => 'active' in entry && entry.active);
  // The button only opens the menu, so the dropdown's own page comes first inside it.
  if (href && !entries.some((entry) => entry.kind === 'link' && entry.href === href))
    entries.unshift({ ...own, className: undefined, href, active: isSamePage(href, scope.pathname) });
  return { ...own, kind: 'menu', entries, active };
}

function withExtras(
  item: LocaleDropdownNavbarItem | DocsVersionDropdownNavbarItem,
  links: NavbarEntry[],
  scope: NavbarScope,
): NavbarEntry[] {
  const resolve = (extras: NavbarItem[] = []) => extras.map((extra) => resolveNavbarItem(extra, scope));
  return [...resolve(item.dropdownItemsBefore), ...links, ...resolve(item.dropdownItemsAfter)];
}

function versionDropdownEntry(item: DocsVersionDropdownNavbarItem, scope: NavbarScope): NavbarEntry {
  const { links, label } = versionLinks(item, scope);
  const entries = withExtras(item, links, scope);
  const look = { label: item.label ?? label, className: item.className, active: false };
  // With nothing to choose between, a menu would only add a click.
  if (entries.length === 1 && links[0]) return { ...links[0], ...look };
  return { kind: 'menu', topic: item.label ? undefined : 'versions', entries, ...look };
}

function localeDropdownEntry(item: LocaleDropdownNavbarItem, scope: NavbarScope): NavbarMenuEntry {
  const { i18n, base } = scope.site;
  const current = i18n?.locales.find(({ code }) => code === i18n.currentLocale);
  if (!i18n || !current) throw itemError(item, 'needs a locale configuration that lists the current locale');
  const route = withoutBase(scope.pathname, base) ?? '/';
  const links = i18n.locales.map((locale): NavbarLinkEntry => ({
    kind: 'link',
    label: locale.label,
    href: locale.base + route.slice(1),
    locale: locale.code,
    hasSamePage: true,
    active: locale === current,
  }));
  const entries = withExtras(item, links, scope);
  return {
    kind: 'menu',
    topic: 'languages',
    label: current.label,
    className: item.className,
    entries,
    active: false,
  };
}
