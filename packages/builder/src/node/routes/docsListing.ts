import type { DocsListing, ListedSidebarItem } from '../model/docsListing.ts';
import { urlOf, type UrlStyle } from '../model/urls.ts';
import { mainDocIdOf, type DocsArea } from './docsArea.ts';
import { allEntries } from './sidebars/navigation.ts';
import type { Entry } from './sidebars/types.ts';

function listedItem(entry: Entry, style: UrlStyle): ListedSidebarItem {
  const { type, label, description, className, customProps, collapsible, collapsed, doc } = entry;
  const route = entry.route ?? doc?.route;
  const href = route === undefined ? entry.href : urlOf(route, style);
  const items = entry.items?.map((item) => listedItem(item, style));
  return {
    type,
    label,
    href,
    docId: doc?.id,
    description,
    className,
    customProps,
    collapsible,
    collapsed,
    items,
  };
}

export function docsListing(docsArea: DocsArea, style: UrlStyle): DocsListing {
  const sidebars = [...docsArea.sidebars];
  // Of the sidebars that list a page, the first counts.
  const sidebarByRoute = new Map(
    sidebars.toReversed().flatMap(([name, entries]) => allEntries(entries).map(({ route }) => [route, name])),
  );
  const docs = [...docsArea.docs.values()];

  return {
    area: docsArea.area,
    mainDocId: mainDocIdOf(docsArea),
    docs: docs.map(({ id, route, title, description, source }) => ({
      id,
      href: urlOf(route, style),
      title,
      description,
      sidebar: source.frontMatter.displayed_sidebar ?? sidebarByRoute.get(route),
      unlisted: source.frontMatter.unlisted,
    })),
    draftIds: [...docsArea.draftIds],
    sidebars: Object.fromEntries(
      sidebars.map(([name, entries]) => [name, entries.map((entry) => listedItem(entry, style))]),
    ),
  };
}
