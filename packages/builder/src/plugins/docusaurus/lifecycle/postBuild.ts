import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import type { Fields } from '../values.ts';
import type { ByPlugin, SitePlugins } from './SitePlugins.ts';

export interface BuiltRoutes {
  /** Below the base, with a slash at each end. */
  pages: string[];
  /** The content of the docs and blogs, in Docusaurus's form. */
  content: ByPlugin;
  /** The routes of the docs, in Docusaurus's form. */
  routes: Fields[];
}

/** Runs `postBuild` on the folder of one locale. */
export async function postBuild(
  { context, instances }: SitePlugins,
  folder: string,
  { pages, content, routes }: BuiltRoutes,
) {
  const { baseUrl, siteConfig, outDir } = context;
  const spell = (route: string) => (siteConfig.trailingSlash || route === '/' ? route : route.slice(0, -1));
  const routesPaths = [...pages.map((route) => baseUrl + spell(route).slice(1)), `${baseUrl}404.html`];
  const props = {
    ...context,
    routesPaths,
    routesBuildMetadata: Object.fromEntries(routesPaths.map((path) => [path, { noIndex: false }])),
    head: {},
    routes,
    plugins: [
      ...Object.entries(content).flatMap(([name, byId]) =>
        Object.entries(byId).map(([id, loaded]) => ({ name, options: { id }, content: loaded })),
      ),
      ...instances.map(({ members }) => members),
    ],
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
