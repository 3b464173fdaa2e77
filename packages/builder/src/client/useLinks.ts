import { normalizeRoute, withoutBase } from '@lectern/theme/model';
import { useEffect } from 'react';
import type { RouteCache } from './loadRoute.ts';
import { isFilePath } from './protocol.ts';

/** How long the pointer rests on a link before that counts as intent, in ms. */
const HOVER_DELAY = 50;

/** The link under an event, if it leads to a page of this site in this tab. */
function pageLink(event: Event, base: string): HTMLAnchorElement | undefined {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (
    !link ||
    link.origin !== location.origin ||
    link.hasAttribute('download') ||
    (link.target && link.target !== '_self')
  )
    return undefined;
  return isFilePath(link.pathname) || withoutBase(link.pathname, base) === undefined ? undefined : link;
}

function isSavingData(): boolean {
  const connection: { saveData?: boolean; effectiveType?: string } | undefined = Reflect.get(
    navigator,
    'connection',
  );
  return Boolean(connection?.saveData || connection?.effectiveType?.endsWith('2g'));
}

/** Makes every plain `<a>` navigate in place and prefetch on intent, with one listener for each kind of event. */
export function useLinks(
  base: string,
  routes: RouteCache,
  navigate: (href: string, options: { replace: boolean }) => void,
): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let hoverTimer: ReturnType<typeof setTimeout>;

    function prefetch(link: HTMLAnchorElement | undefined) {
      // A failure is ignored here. If the reader follows the link, the page is requested again.
      if (link && link.pathname !== location.pathname && !isSavingData())
        routes.load(normalizeRoute(link.pathname)).catch(() => {});
    }

    function onHover(event: Event) {
      clearTimeout(hoverTimer);
      const link = pageLink(event, base);
      if (link) hoverTimer = setTimeout(prefetch, HOVER_DELAY, link);
    }

    function onClick(event: MouseEvent) {
      const link = pageLink(event, base);
      if (
        !link ||
        event.defaultPrevented ||
        event.button !== 0 ||
        event.metaKey ||
        event.ctrlKey ||
        event.shiftKey ||
        event.altKey
      )
        return;
      event.preventDefault();
      // The path stays as written until it is known to be a page's. It may belong to another app on this host.
      navigate(link.pathname + link.search + link.hash, {
        replace: link.href === location.href,
      });
    }

    // On the window, so that React's own handlers have had their turn to prevent it.
    addEventListener('click', onClick, { signal });
    addEventListener('pointerover', onHover, { signal, passive: true });
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, (event) => prefetch(pageLink(event, base)), { signal, passive: true });
    return () => {
      listening.abort();
      clearTimeout(hoverTimer);
    };
  }, [base, routes, navigate]);
}
