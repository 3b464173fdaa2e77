import type { ContentModule } from '@lectern/theme';
import { fetchInTime, inTime } from '@lectern/theme/model';
import { DATA_FILE, type BootData, type RouteData } from './protocol.ts';

export interface LoadedRoute {
  data: RouteData;
  modules: Record<string, ContentModule>;
}

export async function fetchJson<Value>(url: string, hasNoTimeLimit = false): Promise<Value> {
  const response = await (hasNoTimeLimit ? fetch(url) : fetchInTime(url));
  if (!response.ok) throw new Error(`${url} responded with ${response.status}.`);
  return response.json();
}

function loadStyle(href: string, place: 'append' | 'prepend'): Promise<unknown> | undefined {
  if (document.querySelector(`link[rel="stylesheet"][href="${href}"]`)) return undefined;
  const link = document.createElement('link');
  return new Promise((onload, reject) => {
    function onerror() {
      // If the link stayed, the next attempt would treat the style sheet as loaded.
      link.remove();
      reject(new Error(`${href} did not load.`));
    }
    document.head[place](Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });
}

/**
 * A route's data with the code that it names. The code of another shell is not run: it has its own React.
 * With `hasNoTimeLimit` there is no time limit.
 */
export async function fetchRoute(
  dataUrl: string,
  shell: string,
  hasNoTimeLimit: boolean,
): Promise<LoadedRoute> {
  const data = await fetchJson<RouteData>(dataUrl, hasNoTimeLimit);
  if (data.shell !== shell) return { data, modules: {} };
  const imports = Object.entries(data.modules ?? {}).map(async ([id, url]) => [
    id,
    await import(/* @vite-ignore */ url),
  ]);
  const loading = Promise.all([
    Promise.all(imports),
    ...(data.baseStyles ?? []).toReversed().map((href) => loadStyle(href, 'prepend')),
    ...(data.styles ?? []).map((href) => loadStyle(href, 'append')),
  ]);
  const [modules] = await (hasNoTimeLimit ? loading : inTime(loading));
  return { data, modules: Object.fromEntries(modules) };
}

export interface RouteCache {
  load(route: string): Promise<LoadedRoute>;
  clear(): void;
}

/** The dev server may take long to compile a page, so it gets no time limit. */
export function createRouteCache({ shell, devVersion }: BootData, known: [string, LoadedRoute]): RouteCache {
  const routes = new Map([[known[0], Promise.resolve(known[1])]]);
  return {
    load(route) {
      let loading = routes.get(route);
      if (!loading) {
        loading = fetchRoute(route + DATA_FILE, shell, devVersion !== undefined);
        routes.set(route, loading);
        loading.catch(() => routes.delete(route));
      }
      return loading;
    },
    clear: () => routes.clear(),
  };
}
