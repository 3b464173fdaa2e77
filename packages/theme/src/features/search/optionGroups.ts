import { isWithin, type DocsArea, type MarkedText, type SearchResult } from '../../model/index.ts';
import type { RecentSearch } from './useRecentSearches.ts';

/** A row of the dialog's list. */
export interface Option {
  /** Its place among the rows of all groups. */
  index: number;
  /** A page's first row has its title, and leads to its best hit. Its further hits are sections. */
  kind: 'page' | 'section' | 'recent';
  name: MarkedText;
  /** After a page's title, the section that the row leads to. */
  heading?: MarkedText;
  /** At the end of the first line: where the page lies, or the version of a recent search. */
  place?: string;
  detail: MarkedText;
  /** What to remember when it is chosen. */
  search: RecentSearch;
}

export interface OptionGroup {
  /** The page's title. Left out for recent searches. */
  label?: string;
  options: Option[];
}

export function resultGroups(results: SearchResult[], query: string): OptionGroup[] {
  let index = 0;
  return results.map(({ title, trail, hits }) => ({
    label: title.join(''),
    // The top of the page needs no row below the one with its title.
    options: hits
      .filter(({ heading }, at) => at === 0 || heading)
      .map(({ href, heading, excerpt }, at) => ({
        index: index++,
        ...(at === 0
          ? { kind: 'page', name: title, heading, place: trail.join(' › ') }
          : { kind: 'section', name: heading ?? title }),
        detail: excerpt,
        search: { query, href, title: [title, heading].flatMap((text) => text?.join('') ?? []).join(' › ') },
      })),
  }));
}

/** The version that a page belongs to, if its docs area has several. One version's path may lie in another's. */
function versionLabel(areas: DocsArea[], href: string): string | undefined {
  const [nearest] = areas
    .flatMap(({ versions }) => versions.map((version) => ({ ...version, isAlone: versions.length === 1 })))
    .filter(({ path }) => isWithin(path, href))
    .sort((a, b) => b.path.length - a.path.length);
  return nearest?.isAlone ? undefined : nearest?.label;
}

export function recentGroups(recent: RecentSearch[], areas: DocsArea[] = []): OptionGroup[] {
  const options = recent.map((search, index): Option => ({
    index,
    kind: 'recent',
    name: [search.query],
    place: versionLabel(areas, search.href),
    detail: [search.title],
    search,
  }));
  return options.length > 0 ? [{ options }] : [];
}
