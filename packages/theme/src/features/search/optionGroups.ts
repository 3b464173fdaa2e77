import type { MarkedText, SearchResult } from '../../model/index.ts';
import type { RecentSearch } from './useRecentSearches.ts';

/** A row of the dialog's list. */
export interface Option {
  /** Its place among the rows of all groups. */
  index: number;
  kind: 'page' | 'section' | 'recent';
  name: MarkedText;
  detail: MarkedText;
  /** What to remember when it is chosen. */
  search: RecentSearch;
}

export interface OptionGroup {
  /** Left out for recent searches. */
  page?: SearchResult;
  options: Option[];
}

export function resultGroups(results: SearchResult[], query: string): OptionGroup[] {
  let index = 0;
  return results.map((page) => ({
    page,
    options: page.hits.map(({ href, heading, excerpt }) => ({
      index: index++,
      kind: heading ? 'section' : 'page',
      name: heading ?? page.title,
      detail: excerpt,
      search: {
        query,
        href,
        title: [page.title, heading].flatMap((text) => text?.join('') ?? []).join(' › '),
      },
    })),
  }));
}

export function recentGroups(recent: RecentSearch[]): OptionGroup[] {
  const options = recent.map((search, index): Option => ({
    index,
    kind: 'recent',
    name: [search.query],
    detail: [search.title],
    search,
  }));
  return options.length > 0 ? [{ options }] : [];
}
