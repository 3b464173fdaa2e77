import { findFile, type LecternPlugin, type SiteHost } from '../../toolkit.ts';
import type { ClientSources } from './ClientSources.ts';
import type { DocusaurusSite } from './config/readDocusaurus.ts';
import { meaningOfImport } from './imports.ts';
import { keepNesting } from './keepNesting.ts';
import { unwrapMdxBlocks } from './mdxCodeBlocks.ts';
import { addPackageManagerTabs } from './npm2yarn.ts';

export const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs', 'cjs'].map(
  (extension) => `docusaurus.config.${extension}`,
);

/** Reads `docusaurus.config.*` where a site has no other config. Docusaurus's imports and fences work on every site. */
export function docusaurus(): LecternPlugin {
  let moved: DocusaurusSite | undefined;
  const clients = new WeakMap<SiteHost, ClientSources>();
  return {
    name: 'docusaurus',
    cacheKey: '',
    async onConfig(tools) {
      const file = tools.file === undefined && findFile(tools.root, CONFIG_FILES);
      if (file) moved = await (await import('./config/readDocusaurus.ts')).readDocusaurus(file, tools);
    },
    async onLoaded(routes, site) {
      clients.set(
        site,
        moved ? (await import('./openClientSources.ts')).openClientSources(moved, routes, site) : { routes },
      );
      return { redirects: moved?.redirectsTo(routes) };
    },
    onSource: ({ text }) => unwrapMdxBlocks(text),
    onCompile: addPackageManagerTabs,
    onImport: (written, place, site) => meaningOfImport(written, place, site, clients.get(site)?.swizzles),
    onHtml: ({ html }) => (moved ? keepNesting(html) : undefined),
    async onBundle(target, site) {
      const sources = clients.get(site);
      return sources && (await import('./bundlerPlugin.ts')).bundleAdditions(site, sources, target);
    },
  };
}
