import { createAnchors, type DocsPlace, type SidebarItem } from '@lectern/theme/model';
import { relativePath } from '../files/paths.ts';
import type { Linker } from '../links/linker.ts';
import type { Area } from '../model/area.ts';
import type { Setup } from '../model/config.ts';
import type { Problem } from '../model/problem.ts';
import { Suggestions } from '../model/Suggestions.ts';
import { urlOf, type UrlStyle } from '../model/urls.ts';
import type { Doc } from './scanDocs.ts';
import type { SidebarContext } from './sidebars/entries.ts';
import { loadSidebars } from './sidebars/loadSidebars.ts';
import { allEntries, Navigation } from './sidebars/navigation.ts';
import type { Entry } from './sidebars/types.ts';

/** A docs area with its pages and sidebars. */
export interface DocsArea extends SidebarContext {
  sidebars: Map<string, Entry[]>;
  /** The same area's versions, this one included. */
  versions: DocsArea[];
  /** Empty until `linkSidebars` has run, which needs every route of the site. */
  navigations: Navigation[];
}

export async function loadDocsArea(
  area: Area,
  published: Doc[],
  drafts: Doc[],
  { config, locale }: Setup,
  problems: Problem[],
): Promise<DocsArea> {
  const docs = new Map<string, Doc>();
  for (const doc of published) {
    const other = docs.get(doc.id);
    // Two files with the same route are reported by `RouteTable`, so they are not reported here too.
    if (other && other.route !== doc.route) {
      const message = `This page and ${relativePath(area.folder, other.source.file)} both have the id "${doc.id}". Give one of them another "id".`;
      problems.push({ ...doc.source.placeOf('id'), message });
    }
    if (!other) docs.set(doc.id, doc);
  }
  const context = {
    area,
    config,
    docs,
    draftIds: new Set(drafts.map(({ id }) => id)),
    uniqueSlug: createAnchors(),
    translate: (text: string) => locale.translations.get(text) ?? text,
    suggestions: new Suggestions(),
    problems,
  };
  return { ...context, sidebars: await loadSidebars(context), versions: [], navigations: [] };
}

/** Gives each sidebar item its final URL. */
export function linkSidebars(
  docsArea: DocsArea,
  links: Linker,
  style: UrlStyle,
  branches: Map<string, SidebarItem[]>,
): void {
  for (const [name, entries] of docsArea.sidebars) {
    for (const entry of allEntries(entries)) {
      const route = entry.route ?? entry.doc?.route;
      if (route !== undefined) entry.href = urlOf(route, style);
      else if (entry.href !== undefined && !entry.isFinal) entry.href = links.link(entry.href, entry.place);
    }
    docsArea.navigations.push(new Navigation(name, entries, branches));
  }
}

/** The sidebar that lists a page. A page in none gets the area's sidebar, if there is just one. */
export function navigationOf({ navigations }: DocsArea, route: string): Navigation | undefined {
  return (
    navigations.find((navigation) => navigation.has(route)) ??
    (navigations.length === 1 ? navigations[0] : undefined)
  );
}

/** Where a page lies among the docs, with its links in the other versions. */
export function docsPlaceOf(
  { area, versions }: DocsArea,
  route: string,
  docId: string | undefined,
  style: UrlStyle,
): DocsPlace | undefined {
  if (area.isStandalone) return undefined;
  const alternates = versions.flatMap((other) => {
    const sameRoute = other.area.route + route.slice(area.route.length);
    const isThere = other.navigations.some((navigation) => navigation.has(sameRoute));
    const found = other.docs.get(docId ?? '')?.route ?? (isThere ? sameRoute : undefined);
    return found === undefined ? [] : [[other.area.version.name, urlOf(found, style)]];
  });
  return {
    area: area.id,
    version: area.version.name,
    docId,
    alternates: versions.length > 1 ? Object.fromEntries(alternates) : undefined,
  };
}

/** The items of all of an area's sidebars, at any depth, in reading order. */
export const sidebarEntries = ({ sidebars }: DocsArea): Entry[] => allEntries([...sidebars.values()].flat());

/** Where a reader starts: the page at the area's own route, else the first in its sidebars. */
export function mainRoute(docsArea: DocsArea): string | undefined {
  const { area, docs } = docsArea;
  const routes = [...sidebarEntries(docsArea), ...docs.values()].flatMap(({ route }) => route ?? []);
  return routes.includes(area.route) ? area.route : routes[0];
}

/** The id of the page at `mainRoute`. If that is a generated page, the id of the area's first page. */
export function mainDocIdOf(docsArea: DocsArea): string | undefined {
  const main = mainRoute(docsArea);
  const docs = [...docsArea.docs.values()];
  return (docs.find(({ route }) => route === main) ?? docs[0])?.id;
}
