import { useSite } from '@lectern/theme';
import { isSamePage, withoutBase } from '@lectern/theme/model';
import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import { useHistory, useLocation, type History, type Location } from '../core/history.ts';
import { useEvent } from './react.tsx';

type Strategy = 'append' | 'set';

export function useHistorySelector<Value>(select: (history: History) => Value): Value {
  const history = useHistory();
  const rendered = useLocation();
  return useSyncExternalStore(
    (listener) => history.listen(listener),
    () => select(history),
    () => select({ ...history, location: rendered }),
  );
}

export const useQueryStringValue = (key: string | null) =>
  useHistorySelector(({ location }) => (key === null ? null : new URLSearchParams(location.search).get(key)));

function useQueryValues(key: string) {
  const history = useHistory();
  return useEvent((next: (last: string[]) => string[], options?: { push: boolean }) => {
    const query = new URLSearchParams(history.location.search);
    const values = next(query.getAll(key));
    query.delete(key);
    for (const value of values) query.append(key, value);
    history[options?.push ? 'push' : 'replace']({ search: query.toString() });
  });
}

export function useQueryString(key: string) {
  const change = useQueryValues(key);
  const set = useEvent((value: string | null, options?: { push: boolean }) =>
    change(() => (value ? [value] : []), options),
  );
  return [useQueryStringValue(key) ?? '', set] as const;
}

export function useQueryStringList(key: string) {
  const search = useHistorySelector(({ location }) => location.search);
  const change = useQueryValues(key);
  const set = useEvent((next: string[] | ((last: string[]) => string[]), options?: { push: boolean }) =>
    change(Array.isArray(next) ? () => next : next, options),
  );
  return [useMemo(() => new URLSearchParams(search).getAll(key), [search, key]), set] as const;
}

export function useClearQueryString(): () => void {
  const history = useHistory();
  return useEvent(() => history.replace({ search: '' }));
}

export function mergeSearchParams(queries: URLSearchParams[], strategy: Strategy): URLSearchParams {
  const merged = new URLSearchParams();
  for (const [key, value] of queries.flatMap((query) => [...query])) merged[strategy](key, value);
  return merged;
}

export function mergeSearchStrings(queries: (string | undefined)[], strategy: Strategy): string {
  const merged = mergeSearchParams(
    queries.map((query) => new URLSearchParams(query)),
    strategy,
  ).toString();
  return merged && `?${merged}`;
}

export const useSearchQueryString = () => useQueryString('q');

export function useSearchLinkCreator(): (query: string) => string {
  const { base, search } = useSite();
  return (query) => `${search?.pagePath ?? `${base}search/`}?q=${encodeURIComponent(query)}`;
}

export function useLocationChange(
  listener: (change: { location: Location; previousLocation?: Location }) => void,
): void {
  const location = useLocation();
  const previous = useRef(location);
  const report = useEvent(listener);
  useEffect(() => {
    if (previous.current !== location) report({ location, previousLocation: previous.current });
    previous.current = location;
  }, [location, report]);
}

export function useLocalPathname(): string {
  const { pathname } = useLocation();
  return withoutBase(pathname, useSite().base) ?? pathname;
}

export const isSamePath = (a?: string, b?: string) =>
  a === undefined || b === undefined ? a === b : isSamePage(a.toLowerCase(), b.toLowerCase());
