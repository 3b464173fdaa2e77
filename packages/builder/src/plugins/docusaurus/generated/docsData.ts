import { withBase } from '@lectern/theme/model';
import type { DocsListing, ListedSidebarItem, SiteHost } from '../../../toolkit.ts';
import { withoutLastSlash } from '../paths.ts';
import type { ByVersion, GlobalDocsData, GlobalVersion, SidebarItem } from '../runtime/dataTypes.ts';

const firstLink = (items: ListedSidebarItem[] = []): { label: string; path: string } | undefined =>
  items
    .map(({ label, href, items: inner }) =>
      href?.startsWith('/') ? { label, path: href } : firstLink(inner),
    )
    .find(Boolean);

function globalVersion(
  { area, mainDocId = '', docs, draftIds, sidebars }: DocsListing,
  site: SiteHost,
): GlobalVersion {
  const { name, label, isLast } = area.version;
  return {
    name,
    label,
    isLast,
    path: withoutLastSlash(site.url(area.route)),
    mainDocId,
    docs: docs.map(({ id, href, sidebar, unlisted }) => ({ id, path: href, sidebar, unlisted })),
    draftIds,
    sidebars: Object.fromEntries(
      Object.entries(sidebars).map(([id, items]) => [id, { link: firstLink(items) }]),
    ),
  };
}

function byArea<Value>(
  listings: DocsListing[],
  make: (versions: DocsListing[]) => Value,
): Record<string, Value> {
  const ids = new Set(listings.map(({ area }) => area.id));
  return Object.fromEntries([...ids].map((id) => [id, make(listings.filter(({ area }) => area.id === id))]));
}

const byVersion = <Value>(listings: DocsListing[], make: (listing: DocsListing) => Value): ByVersion<Value> =>
  byArea(listings, (versions) =>
    Object.fromEntries(versions.map((listing) => [listing.area.version.name, make(listing)])),
  );

/** The global data of Docusaurus's docs plugin. */
export const versionsData = (listings: DocsListing[], site: SiteHost) =>
  byArea(listings, (listed): GlobalDocsData => {
    const versions = listed.map((listing) => globalVersion(listing, site));
    const [path = site.base] = versions.map((version) => version.path).sort((a, b) => a.length - b.length);
    return { path, versions, breadcrumbs: true };
  });

export const docsData = (listings: DocsListing[]) =>
  byVersion(listings, ({ docs }) =>
    Object.fromEntries(
      docs.map(({ id, title, description, sidebar }) => [id, { id, title, description, sidebar }]),
    ),
  );

export function sidebarsData(listings: DocsListing[], { base }: SiteHost) {
  const convert = ({ label, href, items, ...item }: ListedSidebarItem): SidebarItem =>
    item.type === 'html'
      ? { ...item, value: label }
      : { ...item, label, href: href && withBase(href, base), items: items?.map(convert) };
  return byVersion(listings, ({ sidebars }) =>
    Object.fromEntries(Object.entries(sidebars).map(([name, items]) => [name, items.map(convert)])),
  );
}
