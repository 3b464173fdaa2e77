import { findFile, type LecternPlugin } from '../../toolkit.ts';
import type { DocusaurusSite } from './config/readDocusaurus.ts';
import { meaningOfImport } from './imports.ts';
import { unwrapMdxBlocks } from './mdxCodeBlocks.ts';
import { addPackageManagerTabs } from './npm2yarn.ts';

export const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs', 'cjs'].map(
  (extension) => `docusaurus.config.${extension}`,
);

/** Reads `docusaurus.config.*` where a site has no other config. Docusaurus's imports and fences work on every site. */
export function docusaurus(): LecternPlugin {
  let moved: DocusaurusSite | undefined;
  return {
    name: 'docusaurus',
    async onConfig(tools) {
      const file = tools.file === undefined && findFile(tools.root, CONFIG_FILES);
      if (file) moved = await (await import('./config/readDocusaurus.ts')).readDocusaurus(file, tools);
    },
    onLoaded: ({ pages }) => ({ redirects: moved?.redirectsTo(pages) }),
    onSource: ({ text }) => unwrapMdxBlocks(text),
    onCompile: (tree) => addPackageManagerTabs(tree),
    onImport: meaningOfImport,
    async onBundle(_target, site) {
      const { adviceFor, docusaurusModules } = await import('./bundlerPlugin.ts');
      return { plugins: [docusaurusModules(site, moved?.siteConfig)], adviceFor };
    },
  };
}
