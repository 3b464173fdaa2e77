import { gtagPageView, type SiteTheme } from '@lectern/theme';
import { isSamePage, normalizeRoute } from '@lectern/theme/model';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './App.tsx';
import { createRouteCache, fetchJson, fetchRoute } from './loadRoute.ts';
import { BOOT_ID, DATA_FILE, redirectTarget, ROOT_ID, type BootData } from './protocol.ts';
import { trackScrollPositions } from './scrollPositions.ts';
import { searchLoader, type ImportProvider } from './loadSearch.ts';
import type { DevHooks } from './useVisit.ts';

/** A plain file host answers `/page.html` with the not-found page, which then looks for `/page/`. */
function tryNormalizedAddress() {
  const { pathname, search, hash } = location;
  const route = normalizeRoute(pathname);
  if (route === pathname) return;
  fetchJson(route + DATA_FILE).then(
    () => location.replace(route + search + hash),
    () => {},
  );
}

function withGtag(theme: SiteTheme): SiteTheme {
  return {
    ...theme,
    onPageView(view) {
      gtagPageView(view);
      theme.onPageView?.(view);
    },
  };
}

interface StartOptions {
  theme?: SiteTheme;
  importSearch?: ImportProvider;
  connectDevServer?: (boot: BootData) => DevHooks;
}

/** Hydrates the page once its data has arrived. Until then, and if that fails, it works as plain HTML. */
export async function start({ theme = {}, importSearch, connectDevServer }: StartOptions): Promise<void> {
  const boot: BootData = JSON.parse(document.getElementById(BOOT_ID)?.textContent ?? '');
  const dev = connectDevServer?.(boot);
  const first = await fetchRoute(boot.dataUrl, boot.shell, true);
  const { page, redirect, shell, problems, devVersion } = first.data;
  const root = document.getElementById(ROOT_ID);
  dev?.showProblems(problems);
  // The HTML and the data do not match if there was an edit or a deployment between the two requests.
  if (!root || shell !== boot.shell || devVersion !== boot.devVersion) return void (dev && location.reload());

  const { pathname, search, hash } = location;
  const movedSection = redirect && redirectTarget(redirect, search, hash);
  if (page?.kind === 'notFound') tryNormalizedAddress();
  else if (pathname !== boot.pathname && isSamePage(boot.pathname, pathname))
    history.replaceState(history.state, '', boot.pathname + search + hash);
  if (movedSection !== undefined) location.replace(movedSection);

  // The not-found page stands at whatever address was asked for, and Back must find it there.
  const routes = createRouteCache(boot, [normalizeRoute(location.pathname), first]);
  const loadSearch = importSearch && searchLoader(boot.site, importSearch);
  const session = { boot, first, routes, loadSearch, scroll: trackScrollPositions(), dev };
  // As a transition, hydration yields to the reader between components.
  startTransition(() => {
    hydrateRoot(
      root,
      <BrowserRouter>
        <App session={session} theme={boot.gtag ? withGtag(theme) : theme} />
      </BrowserRouter>,
    );
  });
}
