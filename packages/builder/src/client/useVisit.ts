import { isSiteReachable, type NavigateOptions, type PageProps, type SearchProvider } from '@lectern/theme';
import { isExternal, normalizeRoute } from '@lectern/theme/model';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigationType, type Location } from 'react-router-dom';
import { scrollAndFocus } from './scrollAndFocus.ts';
import type { LoadedRoute, RouteCache } from './loadRoute.ts';
import { isFilePath, redirectTarget, type BootData } from './protocol.ts';
import type { ScrollPositions } from './scrollPositions.ts';
import { updateHead } from './updateHead.ts';

/** What is on screen. It stays until the next page has arrived, so it may lag behind the address. */
export interface Visit {
  route: LoadedRoute;
  location: Location;
  /** `edit`: the dev server shows the same page again. `query`: the page changed its own query or hash. */
  cause: 'load' | 'link' | 'history' | 'edit' | 'query';
}

/** A page that could not be fetched, while the site could not be reached. */
interface Failure {
  error: Error;
  location: Location;
  attempt: number;
}

export interface DevHooks {
  /** Calls `listener` when a file of the site changes. Returns how to stop. */
  onChange(listener: () => void): () => void;
  dropOldStyles(current: string[] | undefined): void;
  showProblems(problems: string[] | undefined): void;
}

export interface Session {
  boot: BootData;
  first: LoadedRoute;
  routes: RouteCache;
  scroll: ScrollPositions;
  loadSearch?: () => Promise<SearchProvider>;
  dev?: DevHooks;
}

/** Follows the router's location with the page that belongs to it. */
export function useVisit(
  { boot, first, routes, scroll, dev }: Session,
  navigate: (href: string, options: NavigateOptions) => void,
): Visit & Pick<PageProps, 'loading' | 'failure'> {
  const location = useLocation();
  const navigationType = useNavigationType();
  const [visit, setVisit] = useState<Visit>({ route: first, location, cause: 'load' });
  const [failure, setFailure] = useState<Failure>();
  const [attempt, setAttempt] = useState(0);
  const shown = useRef(location);

  useEffect(() => {
    let isCurrent = true;
    function show(cause: Visit['cause']) {
      const path = normalizeRoute(location.pathname);
      const address = boot.trailingSlash === false && path !== boot.site.base ? path.slice(0, -1) : path;
      routes.load(path).then(
        (route) => {
          if (!isCurrent) return;
          const { page, redirect, shell, problems, failed } = route.data;
          const target = redirect && redirectTarget(redirect, location.search, location.hash);
          dev?.showProblems(problems);
          if (target !== undefined && isExternal(target)) window.location.replace(target);
          else if (target !== undefined) navigate(target, { replace: true });
          // The last good page stays under the error, and so does the scroll position.
          else if (failed && cause === 'edit') return;
          else if (shell !== boot.shell || !page) window.location.reload();
          else if (address !== location.pathname && page.kind !== 'notFound' && !isFilePath(address))
            navigate(address + location.search + location.hash, {
              replace: true,
              keepPosition: cause === 'query',
            });
          else {
            scroll.save();
            setFailure(undefined);
            setVisit({ route, location, cause });
          }
        },
        async (reason: unknown) => {
          const error = reason instanceof Error ? reason : new Error(location.pathname);
          // After a timeout, the error is shown at once. A full page load is tried only if Retry fails too.
          const canReload = (error.name !== 'TimeoutError' || attempt > 0) && (await isSiteReachable());
          if (!isCurrent) return;
          // The address bar already has the new URL, so a reload gets the server's response for it: a newer page, a
          // file or "not found".
          if (canReload) return window.location.reload();
          scroll.save();
          setFailure({ error, location, attempt });
        },
      );
    }

    const isNewQuery =
      navigationType === NavigationType.Replace &&
      location.pathname === shown.current.pathname &&
      location.search !== shown.current.search;
    const keepsPosition = navigationType !== NavigationType.Pop && location.state === true;
    if (isNewQuery || keepsPosition) show('query');
    else if (location !== shown.current) show(navigationType === NavigationType.Pop ? 'history' : 'link');
    const stopWatching = dev?.onChange(() => {
      routes.clear();
      show('edit');
    });
    return () => {
      isCurrent = false;
      stopWatching?.();
    };
  }, [location, navigationType, navigate, boot, routes, scroll, dev, attempt]);

  useLayoutEffect(() => {
    const { route, location: arrived, cause } = visit;
    shown.current = arrived;
    const savedPosition = scroll.enter(arrived);
    if (cause !== 'load') updateHead(route.data, arrived.pathname);
    if (cause === 'edit') dev?.dropOldStyles(route.data.styles);
    if (cause === 'link' || cause === 'history')
      scrollAndFocus(arrived.hash, cause === 'history' ? savedPosition : undefined);
  }, [visit, scroll, dev]);

  useLayoutEffect(() => {
    if (!failure) return;
    scroll.enter(failure.location);
    scrollAndFocus('', undefined);
  }, [failure, scroll]);

  const hasFailed = failure?.location === location && failure.attempt === attempt;
  return {
    ...visit,
    loading: location !== visit.location && !hasFailed,
    failure: failure && { error: failure.error, onRetry: () => setAttempt(attempt + 1) },
  };
}
