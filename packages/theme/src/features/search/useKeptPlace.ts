import { useEffect, useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import type { FoundResults } from './useResults.ts';

/** Where a reader was in a list of results. It is kept in the history entry, so only Back and a reload find it. */
interface KeptPlace {
  query: string;
  /** How many results had been asked for. */
  count: number;
  scrollY: number;
  /** The position of the link that was followed, among the list's. */
  link?: number;
}

const KEY = 'lecternResults';

export function keptPlace(query: string): KeptPlace | undefined {
  const place: KeptPlace | undefined = history.state?.[KEY];
  return place?.query === query ? place : undefined;
}

/** The list arrives after the router has restored the scroll position, so it has to do that itself. */
export function useKeptPlace(list: RefObject<HTMLElement | null>, found: FoundResults | undefined): void {
  const links = () => [...(list.current?.querySelectorAll('a') ?? [])];

  const keep = useEffectEvent((link?: number) => {
    if (!found) return;
    const { offset = 0, limit } = found.asked;
    const place: KeptPlace = { query: found.query, count: offset + limit, scrollY, link };
    history.replaceState({ ...history.state, [KEY]: place }, '');
  });
  const onClick = useEffectEvent(({ target }: MouseEvent) => {
    const link = links().findIndex((one) => target instanceof Node && one.contains(target));
    keep(link === -1 ? undefined : link);
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const { pathname } = location;
    // This list stays on screen until the next page has arrived, when the history entry is that page's already.
    const isOwnEntry = () => location.pathname === pathname;
    addEventListener('click', (event) => isOwnEntry() && onClick(event), { capture: true, signal });
    addEventListener('scrollend', () => isOwnEntry() && keep(), { signal });
    return () => listening.abort();
  }, []);

  const restore = useEffectEvent((query: string) => {
    const place = keptPlace(query);
    if (!place || document.activeElement instanceof HTMLInputElement) return;
    scrollTo({ top: place.scrollY, behavior: 'instant' });
    links()[place.link ?? -1]?.focus({ preventScroll: true });
  });
  const query = found?.query;
  useLayoutEffect(() => {
    if (query !== undefined) restore(query);
  }, [query]);
}
