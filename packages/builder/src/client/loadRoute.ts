import type { ContentModule } from '@lectern/theme';
import { DATA_FILE, type RouteData } from './protocol.ts';

export interface LoadedRoute {
  data: RouteData;
  modules: Record<string, ContentModule>;
}

export async function fetchJson<Value>(url: string): Promise<Value> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}

function loadStyle(href: string, place: 'append' | 'prepend'): Promise<unknown> | undefined {
  if (document.querySelector(`link[rel="stylesheet"][href="${href}"]`)) return undefined;
  return new Promise((onload, onerror) => {
    document.head[place](
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }),
    );
  });
}

/** A route's data with the code that it names. The code of another shell is not run: it has its own React. */
export async function fetchRoute(dataUrl: string, shell: string): Promise<LoadedRoute> {
  const data = await fetchJson<RouteData>(dataUrl);
  if (data.shell !== shell) return { data, modules: {} };
  const imports = Object.entries(data.modules ?? {}).map(async ([id, url]) => [
    id,
    await import(/* @vite-ignore */ url),
  ]);
  const [modules] = await Promise.all([
    Promise.all(imports),
    ...(data.baseStyles ?? []).toReversed().map((href) => loadStyle(href, 'prepend')),
    ...(data.styles ?? []).map((href) => loadStyle(href, 'append')),
  ]);
  return { data, modules: Object.fromEntries(modules) };
}

export interface RouteCache {
  load(route: string): Promise<LoadedRoute>;
  clear(): void;
}

export function createRouteCache(shell: string, known: [string, LoadedRoute]): RouteCache {
  const routes = new Map([[known[0], Promise.resolve(known[1])]]);
  return {
    load(route) {
      let loading = routes.get(route);
      if (!loading) {
        loading = fetchRoute(route + DATA_FILE, shell);
        routes.set(route, loading);
        loading.catch(() => routes.delete(route));
      }
      return loading;
    },
    clear: () => routes.clear(),
  };
}
