import { usePage, useThemeLocation, useThemeNavigate, type NavigateOptions } from '@lectern/theme';
import { isSamePage, splitHref } from '@lectern/theme/model';
import { useEffect, useMemo, useState } from 'react';
import { useOnceHydrated } from '../../../../client/index.ts';

export interface Location {
  pathname: string;
  search: string;
  hash: string;
  state?: unknown;
}

export type To = string | Partial<Location>;
type Action = 'PUSH' | 'REPLACE' | 'POP';

const listeners = new Set<(location: Location, action: Action) => void>();
let action: Action = 'POP';
let latest: Location | undefined;
let announced: Location | undefined;

const withMark = (mark: string, part = '') =>
  part === '' || part === mark ? '' : part.startsWith(mark) ? part : mark + part;

export const createHref = (to: To) =>
  typeof to === 'string' ? to : (to.pathname ?? '') + withMark('?', to.search) + withMark('#', to.hash);

/** The same object for as long as the address is the same, so that it can be a hook's dependency. */
function addressBar(): Location {
  const { pathname, search, hash } = window.location;
  if (!latest || createHref(latest) !== pathname + search + hash) latest = { pathname, search, hash };
  return latest;
}

function announce() {
  const location = addressBar();
  const isNew = announced !== undefined && announced !== location;
  announced = location;
  if (isNew) for (const listener of listeners) listener(location, action);
}

function onPop() {
  action = 'POP';
  announce();
}

function createHistory(navigate: (href: string, options: NavigateOptions) => void, rendered: Location) {
  const isBrowser = typeof window !== 'undefined';
  const move =
    (kind: Action) =>
    (to: To, state = typeof to === 'string' ? undefined : to.state) => {
      const from = (announced = addressBar());
      const { path, search, hash } = splitHref(createHref(to));
      const url = URL.parse(path + search + hash, window.location.origin + from.pathname);
      if (!url) return;
      if (url.origin !== window.location.origin) return navigate(url.href, { replace: kind === 'REPLACE' });
      const staysOnPage = isSamePage(url.pathname, from.pathname);
      const keepPosition = staysOnPage && (kind === 'REPLACE' || url.hash === from.hash);
      navigate((staysOnPage ? from.pathname : url.pathname) + url.search + url.hash, {
        replace: kind === 'REPLACE',
        keepPosition,
      });
      action = kind;
      addressBar().state = state;
      announce();
    };
  return {
    get location() {
      return isBrowser ? addressBar() : rendered;
    },
    get action() {
      return action;
    },
    get length() {
      return isBrowser ? window.history.length : 1;
    },
    push: move('PUSH'),
    replace: move('REPLACE'),
    go: (steps: number) => window.history.go(steps),
    goBack: () => window.history.back(),
    goForward: () => window.history.forward(),
    createHref,
    listen(listener: (location: Location, action: Action) => void) {
      announced ??= addressBar();
      listeners.add(listener);
      addEventListener('popstate', onPop);
      return () => void listeners.delete(listener);
    },
  };
}

export type History = ReturnType<typeof createHistory>;

/** The address of the page on screen. It has no query or hash on the server and while hydrating. */
export function useLocation(): Location {
  const shown = useThemeLocation();
  // The not-found page is rendered once and served at any address, so it reads the real one from the browser.
  const isAnywhere = useOnceHydrated(usePage()?.kind === 'notFound');
  const { pathname, search = '', hash = '' } = isAnywhere ? window.location : shown;
  return useMemo(() => {
    const location = { pathname, search, hash };
    return latest && createHref(latest) === createHref(location) ? latest : location;
  }, [pathname, search, hash]);
}

/** The history object of React Router 5, which Docusaurus uses. It stays the same between renders. */
export function useHistory(): History {
  const navigate = useThemeNavigate();
  const location = useLocation();
  // A click on a link does not go through this object.
  useEffect(announce, [location]);
  return useState(() => createHistory(navigate, location))[0];
}
