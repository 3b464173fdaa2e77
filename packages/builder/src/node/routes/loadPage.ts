import { callHook } from '../hooks/callHook.ts';
import { refuseCopy } from '../hooks/changesInPlace.ts';
import { checkChangedPage } from '../hooks/results.ts';
import type { LoadedPage } from '../model/page.ts';
import { problemsOf } from '../model/problem.ts';
import type { Highlight, Route, Site } from '../model/site.ts';
import { emptyPage } from './plugins/emptyPage.ts';

/** Compiles a route's page, and lets each plugin change it. Its faults are in its `problems`. */
export async function loadPage(site: Site, route: Route, highlight?: Highlight): Promise<LoadedPage> {
  const { path, file, place } = route;
  const { head = [], problems = [], ...draft } = await route.load(site, highlight);
  const page: LoadedPage = { ...draft, route: path, file, head: [...head], problems };
  for (const plugin of site.config.plugins) {
    if (!plugin.onPage) continue;
    try {
      await callHook({ plugin, hook: 'onPage', origin: site.config, page: path, place }, async () => {
        refuseCopy(await plugin.onPage?.(page, site.plugins.host), page, 'route', 'page');
        checkChangedPage(page);
      });
    } catch (error) {
      // The page may be half changed, so no other plugin and no renderer is given it.
      return {
        route: path,
        file,
        data: emptyPage(path),
        head: [],
        problems: [...problems, ...problemsOf(error)],
      };
    }
  }
  return page;
}

/** The anchors that links into a route may use, those that redirect included. Undefined where they are not known. */
export function anchorsOf(
  site: Site,
  route: string,
  loaded: Pick<LoadedPage, 'anchors'> | undefined,
): ReadonlySet<string> | undefined {
  const moved = site.redirects.get(route)?.anchors;
  return moved && loaded?.anchors ? new Set([...loaded.anchors, ...Object.keys(moved)]) : loaded?.anchors;
}
