import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import type { Fields } from './values.ts';
import type { SitePlugins } from './sitePlugins.ts';

/** Runs `postBuild` on the folder of one locale. `routes` are below the base, with a slash at each end. */
export async function postBuild(
  { context, instances }: SitePlugins,
  folder: string,
  routes: string[],
  more: Fields,
) {
  const { baseUrl, siteConfig, outDir } = context;
  const spell = (route: string) => (siteConfig.trailingSlash || route === '/' ? route : route.slice(0, -1));
  const routesPaths = [...routes.map((route) => baseUrl + spell(route).slice(1)), `${baseUrl}404.html`];
  const props = {
    ...context,
    routesPaths,
    routesBuildMetadata: Object.fromEntries(routesPaths.map((path) => [path, { noIndex: false }])),
    head: {},
    ...more,
  };
  // A plugin may have kept the path that it was given at the start, and may have written there.
  cpSync(outDir, folder, { recursive: true });
  rmSync(outDir, { recursive: true });
  symlinkSync(folder, outDir, 'junction');
  try {
    for (const plugin of instances.filter(({ members }) => !members.hasFailed))
      await plugin.call('postBuild', { ...props, outDir: folder, content: plugin.members.content });
  } finally {
    rmSync(outDir, { recursive: true });
    mkdirSync(outDir);
  }
}
