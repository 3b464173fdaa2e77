import { callHook } from '../hooks/callHook.ts';
import { checkedFiles } from '../hooks/results.ts';
import type { LoadedPage } from '../model/page.ts';
import type { LecternPlugin } from '../model/plugin.ts';
import type { Route, Site } from '../model/site.ts';

/** What a plugin makes from all the pages together. */
export async function finishedFiles(
  plugin: LecternPlugin,
  isDeclared: (path: string) => boolean,
  site: Site,
  load: (route: Route) => LoadedPage | Promise<LoadedPage>,
): Promise<[string, string | Uint8Array][]> {
  const pages: LoadedPage[] = [];
  for (const path of new Set([...site.readingOrder, ...site.routes.keys()])) {
    const route = site.routes.get(path);
    if (route) pages.push(await load(route));
  }
  const result = { pages, redirects: site.redirects, staticFiles: site.targets.assets.staticFiles };
  return callHook({ plugin, hook: 'onFinish', origin: site.config }, async () => {
    const files = checkedFiles(await plugin.onFinish?.(result, site.plugins.host));
    const [stray] = files.find(([path]) => !isDeclared(path)) ?? [];
    if (stray === undefined) return files;
    throw new Error(
      `It gives the file ${stray}, which "outputs" does not name. Return { outputs: ['${stray}'] } from "load", so that links and the dev server know of it.`,
    );
  });
}
