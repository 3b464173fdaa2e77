import { useCallback, useMemo } from 'react';
import { useSite } from '../../provider/context.ts';
import { useStoredValue } from '../../provider/useStoredValue.ts';
import { isWebLink } from './isWebLink.ts';

/** A query, and the result that the reader chose for it. */
export interface RecentSearch {
  query: string;
  href: string;
  title: string;
}

const MAX_RECENT = 5;

function isRecentSearch(value: Partial<Record<keyof RecentSearch, unknown>> | null): value is RecentSearch {
  const { query, title, href } = value ?? {};
  return (
    typeof query === 'string' && typeof title === 'string' && typeof href === 'string' && isWebLink(href)
  );
}

function parse(stored: string | null): RecentSearch[] {
  try {
    const value: unknown = JSON.parse(stored ?? '[]');
    return Array.isArray(value) ? value.filter(isRecentSearch).slice(0, MAX_RECENT) : [];
  } catch {
    return [];
  }
}

/** Sites and locales that share an origin each have their own. */
export function useRecentSearches() {
  const [stored, store] = useStoredValue(`lectern.recentSearches.${useSite().base}`);
  const recent = useMemo(() => parse(stored), [stored]);
  const remember = useCallback(
    (search: RecentSearch) =>
      store(
        JSON.stringify([search, ...recent.filter(({ href }) => href !== search.href)].slice(0, MAX_RECENT)),
      ),
    [recent, store],
  );
  return { recent, remember, clear: () => store(null) };
}
