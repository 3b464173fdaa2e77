import { useEffect, useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import type { FoundResults } from './useResults.ts';

/** Where a reader was in a list of results. It is kept in the history entry, so only Back and a reload find it. */
interface SavedPosition {
  query: string;
  /** How many results had been asked for. */
  count: number;
  scrollY: number;
  /** The position of the link that was followed, among the list's. */
  link?: number;
}

const KEY = 'lecternResults';

export function savedPosition(query: string): SavedPosition | undefined {
  const position: SavedPosition | undefined = history.state?.[KEY];
  return position?.query === query ? position : undefined;
}

/** Saves and restores the reader's position. The router cannot, because the results arrive after it has scrolled. */
export function useSavedPosition(list: RefObject<HTMLElement | null>, found: FoundResults | undefined): void {
  const links = () => [...(list.current?.querySelectorAll('a') ?? [])];

  const save = useEffectEvent((link?: number) => {
    if (!found) return;
    const { offset = 0, limit } = found.asked;
    const position: SavedPosition = { query: found.query, count: offset + limit, scrollY, link };
    history.replaceState({ ...history.state, [KEY]: position }, '');
  });
  const onClick = useEffectEvent(({ target }: MouseEvent) => {
    const link = links().findIndex((one) => target instanceof Node && one.contains(target));
    save(link === -1 ? undefined : link);
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const { pathname } = location;
    // This list stays on screen until the next page has arrived, when the history entry is that page's already.
    const isOwnEntry = () => location.pathname === pathname;
    addEventListener('click', (event) => isOwnEntry() && onClick(event), { capture: true, signal });
    addEventListener('scrollend', () => isOwnEntry() && save(), { signal });
    return () => listening.abort();
  }, []);

  const restore = useEffectEvent((query: string) => {
    const position = savedPosition(query);
    if (!position || document.activeElement instanceof HTMLInputElement) return;
    scrollTo({ top: position.scrollY, behavior: 'instant' });
    links()[position.link ?? -1]?.focus({ preventScroll: true });
  });
  const query = found?.query;
  useLayoutEffect(() => {
    if (query !== undefined) restore(query);
  }, [query]);
}
