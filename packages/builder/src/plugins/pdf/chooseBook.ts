import { decodePath, normalizeRoute, type PluginSidebarItem } from '@lectern/theme/model';
import {
  UsageError,
  withSlashes,
  type DocsListing,
  type ListedSidebarItem,
  type SitePage,
} from '../../toolkit.ts';
import type { BookSource } from './collect.ts';

/** A line of the contents: a page, a category, or a category with a page of its own. */
export interface Entry {
  label: string;
  page?: SitePage;
  items: Entry[];
}

export interface Book {
  title: string;
  description?: string;
  /** Where the docs have several versions. */
  version?: string;
  entries: Entry[];
}

/** One version of a docs area, or the sidebar of a plugin. */
interface Collection {
  names: string[];
  isLatest: boolean;
  /** What it holds, in reading order. */
  entries: Entry[];
  sidebars: [name: string, entries: Entry[]][];
}

const flatten = (entries: Entry[]): Entry[] => entries.flatMap((entry) => [entry, ...flatten(entry.items)]);

const entryOf = (page: SitePage): Entry => ({ label: page.data.title, page, items: [] });

/** Keeps each wanted page where it first appears, and drops the categories that are then empty. */
function pruned(entries: Entry[], isWanted: (page: SitePage) => boolean, seen = new Set()): Entry[] {
  return entries.flatMap((entry) => {
    const page = entry.page && isWanted(entry.page) && !seen.has(entry.page) ? entry.page : undefined;
    if (page) seen.add(page);
    const items = pruned(entry.items, isWanted, seen);
    return page || items.length > 0 ? { ...entry, page, items } : [];
  });
}

function collectionsOf({ site, pages, docs, pluginSidebars }: BookSource): Collection[] {
  const byUrl = new Map(pages.map((page) => [site.url(page.route), page]));
  const fromDocs = ({ type, label, href = '', docId, items = [] }: ListedSidebarItem): Entry => ({
    label,
    // A plain link leads to a page that belongs elsewhere.
    page: type === 'category' || docId ? byUrl.get(href) : undefined,
    items: items.map(fromDocs),
  });
  const fromPlugin = ({ label, route, anchor, items = [] }: PluginSidebarItem): Entry => ({
    label,
    page: route && !anchor ? byUrl.get(site.url(withSlashes(route))) : undefined,
    items: items.map(fromPlugin),
  });

  function docsCollection({ area, docs: listed, sidebars: lists }: DocsListing): Collection {
    const sidebars = Object.entries(lists).map(([name, items]): Collection['sidebars'][number] => [
      name,
      items.map(fromDocs),
    ]);
    const all = listed.flatMap(({ href }) => byUrl.get(href) ?? []).map(entryOf);
    const entries = [...sidebars.flatMap(([, items]) => items), ...all];
    return { names: [area.id], isLatest: area.version.isLast, sidebars, entries };
  }

  return [
    ...docs.filter(({ area }) => !area.isStandalone).map(docsCollection),
    ...pluginSidebars.map(({ items }) => ({
      names: [],
      isLatest: true,
      sidebars: [],
      entries: items.map(fromPlugin),
    })),
  ];
}

type Part = Partial<Pick<Book, 'title' | 'description'>> & Pick<Book, 'entries'>;

/** The category gives the book its title, so its own page and its items stand side by side. */
const categoryPart = ({ label, page, items }: Entry): Part => ({
  title: label,
  description: page?.data.description,
  entries: [...(page ? [{ label, page, items: [] }] : []), ...items],
});

const categoriesIn = (collections: Collection[]) =>
  flatten(collections.flatMap(({ entries }) => entries)).filter(({ items }) => items.length > 0);

function partAtRoute(only: string, collections: Collection[], { site, pages }: BookSource): Part | undefined {
  const [typed, base] = [withSlashes(decodePath(normalizeRoute(withSlashes(only)))), decodePath(site.base)];
  const hasPages = (start: string) => pages.some(({ route }) => route.startsWith(start));
  const start = !hasPages(typed) && typed.startsWith(base) ? typed.slice(base.length - 1) : typed;
  const category = categoriesIn(collections).find(({ page }) => page?.route === start);
  if (category && start !== '/') return categoryPart(category);

  const isBelow = ({ route }: SitePage) => route.startsWith(start);
  const holds = ({ entries }: Collection) => flatten(entries).some(({ page }) => page && isBelow(page));
  // The older versions are often below the route of the latest.
  const wanted = collections.some((one) => one.isLatest && holds(one))
    ? collections.filter(({ isLatest }) => isLatest)
    : collections;
  const collected = new Set(flatten(collections.flatMap(({ entries }) => entries)).map(({ page }) => page));
  // Pages outside every collection, such as blog posts. A blog's lists have no file, so they are left out.
  const loose = pages.filter((page) => page.file && !collected.has(page)).map(entryOf);
  let entries = pruned([...wanted.flatMap((collection) => collection.entries), ...loose], isBelow);
  if (entries.length === 0) return undefined;
  while (entries.length === 1 && entries[0]?.items.length === 1 && !entries[0].page)
    entries = entries[0].items;
  if (entries.length === 1 && entries[0]) return categoryPart(entries[0]);
  const { title, description } = (start !== '/' && pages.find(({ route }) => route === start)?.data) || {};
  return { title, description, entries };
}

function partNamed(only: string, collections: Collection[]): Part | undefined {
  const isMeant = (name: string) => name.trim().toLowerCase() === only.trim().toLowerCase();
  const category = categoriesIn(collections).find(({ label }) => isMeant(label));
  if (category) return categoryPart(category);
  const entries =
    collections.find(({ names }) => names.some(isMeant))?.entries ??
    collections.flatMap(({ sidebars }) => sidebars).find(([name]) => isMeant(name))?.[1];
  return entries && { entries };
}

function versionOf(entries: Entry[], { site: { areas } }: BookSource): string | undefined {
  const labels = new Set(
    flatten(entries).flatMap(({ page }) => {
      const place = page?.data.kind === 'doc' ? page.data.docs : undefined;
      const versions = areas.filter(({ id }) => id === place?.area).map(({ version }) => version);
      return (versions.length > 1 && versions.find(({ name }) => name === place?.version)?.label) || [];
    }),
  );
  return labels.size === 1 ? [...labels][0] : undefined;
}

/** The latest docs and the APIs, or what `only` names: a category, a docs area, a sidebar or a route. */
export function chooseBook(source: BookSource, only?: string): Book {
  const { site, pages } = source;
  const collections = collectionsOf(source);
  const latest = collections.filter(({ isLatest }) => isLatest);
  const part: Part | undefined =
    only === undefined
      ? { entries: latest.flatMap(({ entries }) => entries) }
      : ((only.startsWith('/') ? undefined : partNamed(only, latest)) ??
        partAtRoute(only, collections, source));
  if (!part) {
    const labels = [...new Set(categoriesIn(latest).map(({ label }) => label))];
    const known = only?.startsWith('/') ? pages.map(({ route }) => route) : labels;
    const example = labels[0] ? `, such as "${labels[0]}"` : '';
    const advice = `Give a route, the id of a docs area, or the label of a category${example}.`;
    throw new UsageError(
      `--only names "${only}", which is not a part of this site. ${site.suggest(only ?? '', known, advice)}`,
    );
  }
  const entries = pruned(part.entries, ({ unlisted, data }) => !unlisted && data.kind === 'doc');
  if (entries.length === 0)
    throw new UsageError(
      `There are no docs pages to print${only ? ` in "${only}"` : ''}. Unlisted pages are left out. For a blog, give its route, as in --only /blog/.`,
    );
  return {
    title: part.title ?? site.title,
    description: part.title ? part.description : site.description,
    version: versionOf(entries, source),
    entries,
  };
}
