import { callHook } from '../hooks/callHook.ts';
import type { LoadedPage } from '../model/page.ts';
import { problemsOf } from '../model/problem.ts';
import type { Highlight, Route, Site } from '../model/site.ts';

/** Compiles a route's page, and lets each plugin change it. Its faults are in its `problems`. */
export async function loadPage(site: Site, route: Route, highlight?: Highlight): Promise<LoadedPage> {
  const { path, file, place } = route;
  const { head = [], problems = [], ...draft } = await route.load(site, highlight);
  const page: LoadedPage = { ...draft, route: path, file, head: [...head], problems };
  for (const plugin of site.config.plugins) {
    if (!plugin.onPage) continue;
    try {
      await callHook({ plugin, hook: 'onPage', origin: site.config, page: path, place }, () =>
        plugin.onPage?.(page, site.plugins.host),
      );
    } catch (error) {
      problems.push(...problemsOf(error));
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
