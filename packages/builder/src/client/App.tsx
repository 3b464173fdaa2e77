import type { NavigateOptions, SiteTheme } from '@lectern/theme';
import { isExternal, splitHref, type SidebarItem } from '@lectern/theme/model';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { fetchJson } from './loadRoute.ts';
import { isFilePath, sidebarFile } from './protocol.ts';
import { Screen } from './Screen.tsx';
import { useLinks } from './useLinks.ts';
import { useOnceHydrated } from './useOnceHydrated.ts';
import { useVisit, type Session } from './useVisit.ts';

/** The router's `navigate` is a new function on each page, which would render all of the theme again. */
function useStableNavigate() {
  const navigate = useNavigate();
  const latest = useRef(navigate);
  useLayoutEffect(() => {
    latest.current = navigate;
  });
  return useCallback((href: string, options?: NavigateOptions) => {
    if (isExternal(href) || isFilePath(splitHref(href).path))
      location[options?.replace ? 'replace' : 'assign'](href);
    else void latest.current(href, { replace: options?.replace, state: options?.keepPosition });
  }, []);
}

export function App({ session, theme }: { session: Session; theme: SiteTheme }) {
  const { site, labels, pathname } = session.boot;
  const navigate = useStableNavigate();
  const { route, location, cause, loading, failure } = useVisit(session, navigate);
  useLinks(site.base, session.routes, navigate);

  // For a site's own scripts, styles and tests.
  useEffect(() => void document.documentElement.toggleAttribute('data-hydrated', true), []);
  useEffect(() => void dispatchEvent(new CustomEvent('lectern:location', { detail: location })), [location]);

  // The server knew neither the query nor the anchor, so hydration must not either.
  const rendered = useMemo(() => ({ pathname }), [pathname]);
  const showsAddress = useOnceHydrated(cause !== 'load' || location.search !== '' || location.hash !== '');

  const loadSidebarItems = useCallback(
    (id: string) => fetchJson<SidebarItem[]>(site.base + sidebarFile(id)),
    [site.base],
  );
  const { page, tabTitle } = route.data;
  if (!page) return null;
  return (
    <Screen
      {...theme}
      site={site}
      labels={labels}
      location={showsAddress ? location : rendered}
      navigate={navigate}
      loadSidebarItems={loadSidebarItems}
      loadSearch={session.loadSearch}
      page={page}
      modules={route.modules}
      loading={loading}
      failure={failure}
      announcement={cause === 'load' ? undefined : tabTitle}
    />
  );
}
