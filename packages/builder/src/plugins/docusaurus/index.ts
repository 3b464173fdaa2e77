// The folders of this plugin:
//   config/     turns `docusaurus.config.*` into a Lectern config
//   lifecycle/  runs the site's own Docusaurus plugins. `vite/` applies their webpack and CSS settings
//   markdown/   runs the site's remark and rehype plugins on the tree that they expect
//   swizzles/   decides which components in `src/theme` can be used, and where they go in the theme
//   infima/     supplies Infima, the CSS framework of Docusaurus
//   bundler/    has the Vite plugins that resolve `@docusaurus/*` and `@theme/*`, by the table in `modules.ts`
//   generated/  makes the data behind `@generated/*`
//   runtime/    is the browser code that those imports lead to. Its files are found by path, not by import
import { findFile, type LecternPlugin, type SiteHost } from '../../toolkit.ts';
import type { ClientSources } from './ClientSources.ts';
import type { DocusaurusSite } from './config/readDocusaurus.ts';
import { keepNesting } from './keepNesting.ts';
import { unwrapMdxBlocks } from './mdxCodeBlocks.ts';
import { addPackageManagerTabs } from './npm2yarn.ts';
import { meaningOfImport } from './pageImports.ts';
import { withRootElement } from './withRootElement.ts';

export const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs', 'cjs'].map(
  (extension) => `docusaurus.config.${extension}`,
);

/** Reads `docusaurus.config.*` where a site has no other config. Docusaurus's imports and fences work on every site. */
export function docusaurus(): LecternPlugin {
  let docusaurusSite: DocusaurusSite | undefined;
  const clients = new WeakMap<SiteHost, ClientSources>();
  return {
    name: 'docusaurus',
    cacheKey: '',
    async onConfig(tools) {
      const file = tools.file === undefined && findFile(tools.root, CONFIG_FILES);
      if (file)
        docusaurusSite = await (await import('./config/readDocusaurus.ts')).readDocusaurus(file, tools);
    },
    async onLoaded(routes, site) {
      clients.set(
        site,
        docusaurusSite
          ? (await import('./openClientSources.ts')).openClientSources(docusaurusSite, routes, site)
          : { routes },
      );
      return { redirects: docusaurusSite?.redirectsTo(routes) };
    },
    onSource: ({ text }) => unwrapMdxBlocks(text),
    onCompile: addPackageManagerTabs,
    onImport: (written, place, site) => meaningOfImport(written, place, site, clients.get(site)?.swizzles),
    onHtml: ({ html }) => (docusaurusSite ? keepNesting(withRootElement(html)) : undefined),
    async onBundle(target, site) {
      const sources = clients.get(site);
      return sources && (await import('./bundler/index.ts')).bundleAdditions(site, sources, target);
    },
  };
}
