import type {
  DocNavbarItem,
  DocSidebarNavbarItem,
  DocsVersionDropdownNavbarItem,
  DocsVersionNavbarItem,
} from './navbar.ts';
import { isSamePage, isWithin, withBase } from './paths.ts';
import { findVersion, latestVersion, pageInVersion } from './versions.ts';
import type { NavbarEntry, NavbarLinkEntry, NavbarScope } from './navbarEntries.ts';
import { itemError } from './navbarItemError.ts';

type DocsLinkItem = DocNavbarItem | DocSidebarNavbarItem | DocsVersionNavbarItem;
type DocsItem = DocsLinkItem | DocsVersionDropdownNavbarItem;

/** The item's docs area, and its versions by rank: the one on screen, the preferred, the latest, the rest. */
function docsOf(item: DocsItem, { site, docs, preferredVersions }: NavbarScope) {
  const areas = site.docs ?? [];
  const area = areas.find(({ id }) => id === (item.docsPluginId ?? id));
  const latest = area && latestVersion(area);
  if (!area || !latest)
    throw itemError(
      item,
      `needs the docs area "${item.docsPluginId ?? 'default'}", which is not enabled`,
      areas.map(({ id }) => id),
    );
  const onScreen = docs?.area === area.id ? findVersion(area, docs.version) : undefined;
  const first = onScreen ?? findVersion(area, preferredVersions?.[area.id]) ?? latest;
  return { area, onScreen, first, ranked: [first, latest, ...area.versions] };
}

function link(item: DocsLinkItem, ownLabel: string, href: string, active: boolean): NavbarLinkEntry {
  // Beside `html`, a label is what a screen reader says. The page's own label must not replace the words on screen.
  const { html, label = html === undefined ? ownLabel : undefined, className, target } = item;
  return { kind: 'link', label, html, className, href, target, active };
}

export function docEntry(item: DocNavbarItem, scope: NavbarScope): NavbarLinkEntry {
  const { ranked, onScreen } = docsOf(item, scope);
  const doc = ranked.flatMap(({ docs }) => docs).find(({ id }) => id === item.docId);
  if (!doc) throw itemError(item, `names the page "${item.docId}", which does not exist`);
  const sharesSidebar =
    onScreen !== undefined && doc.sidebar !== undefined && doc.sidebar === scope.sidebarName;
  const active = sharesSidebar || isSamePage(doc.path, scope.pathname);
  return { ...link(item, doc.label ?? doc.id, doc.path, active), coversSidebar: true };
}

export function docSidebarEntry(item: DocSidebarNavbarItem, scope: NavbarScope): NavbarLinkEntry {
  const { ranked, onScreen, first } = docsOf(item, scope);
  const { sidebarId } = item;
  const sidebar = ranked.find(({ sidebars }) => Object.hasOwn(sidebars, sidebarId))?.sidebars[sidebarId];
  if (!sidebar)
    throw itemError(
      item,
      `names the sidebar "${sidebarId}", which does not exist`,
      Object.keys(first.sidebars),
    );
  if (!sidebar.link) throw itemError(item, `names the sidebar "${sidebarId}", which has no page to link to`);
  const active = onScreen !== undefined && scope.sidebarName === sidebarId;
  return { ...link(item, sidebar.link.label, sidebar.link.href, active), coversSidebar: true };
}

export function docsVersionEntry(item: DocsVersionNavbarItem, scope: NavbarScope): NavbarLinkEntry {
  const { area, first } = docsOf(item, scope);
  const href = withBase(item.to ?? pageInVersion(area, first, undefined), scope.site.base);
  return link(item, first.label, href, false);
}

/** The links of a version dropdown, and the one among them that gives it its label. */
export function versionLinks(item: DocsVersionDropdownNavbarItem, scope: NavbarScope) {
  const { area, onScreen, ranked } = docsOf(item, scope);
  const allNames = area.versions.map(({ name }) => name);
  const names = item.versions ?? allNames;
  const links = names.map((name): NavbarLinkEntry => {
    const version = findVersion(area, name);
    if (!version) throw itemError(item, `names the docs version "${name}", which does not exist`, allNames);
    const active = version === onScreen;
    const href = active ? scope.pathname : pageInVersion(area, version, scope.docs);
    const hasSamePage = onScreen && (active || scope.docs?.alternates?.[name] !== undefined);
    return {
      kind: 'link',
      label: version.label,
      href,
      active,
      hasSamePage,
      chooses: { area: area.id, version: name },
    };
  });
  return { links, label: ranked.find(({ name }) => names.includes(name))?.label };
}

/** A link to a whole sidebar is not shown as active while a link to one part of that sidebar is. */
export function preferNarrowerLink(entry: NavbarEntry, all: NavbarEntry[]): NavbarEntry {
  if (entry.kind !== 'link' || !entry.coversSidebar) return entry;
  const isNarrower = (other: NavbarEntry) =>
    other.kind === 'link' && other.active && !other.coversSidebar && !isWithin(other.href, entry.href);
  return all.some(isNarrower) ? { ...entry, active: false } : entry;
}
