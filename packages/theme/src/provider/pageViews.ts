import { useEffect, useRef } from 'react';
import type { ThemeLocation } from './context.ts';

export interface PageView {
  /** The path, with the base path and the query. */
  path: string;
  title: string;
  /** The path that the reader came from. The first page has none. */
  previousPath?: string;
}

/** Reports each page once. A change of hash or query stays on the same page. */
export function usePageViews(
  { pathname, search = '' }: ThemeLocation,
  onPageView?: (view: PageView) => void,
) {
  const last = useRef<{ pathname: string; path: string }>(undefined);
  useEffect(() => {
    if (last.current?.pathname === pathname) return;
    const previousPath = last.current?.path;
    const path = pathname + search;
    last.current = { pathname, path };
    // After the app's own effects, which set the title. A listener that throws here cannot take the page down.
    queueMicrotask(() => onPageView?.({ path, title: document.title, previousPath }));
  }, [pathname, search, onPageView]);
}

/** Sends a navigation to Google's `gtag`, where the page has it. Its own snippet counts the first page. */
export function gtagPageView({ path, title, previousPath }: PageView): void {
  if (previousPath === undefined || !('gtag' in window) || typeof window.gtag !== 'function') return;
  window.gtag('event', 'page_view', {
    page_title: title,
    page_location: location.origin + path,
    page_referrer: location.origin + previousPath,
  });
}
