import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { isFile } from '../../../../toolkit.ts';
import { itemsOf } from '../../values.ts';
import type { PluginContext } from '../context.ts';

/** In Docusaurus, `/img/logo.svg` in an import or a style sheet names a file in a static folder. */
export function staticFilesPlugin({ siteDir, siteConfig }: PluginContext, base: string): Plugin {
  const folders = itemsOf(siteConfig.staticDirectories).map((folder) => resolve(siteDir, String(folder)));
  const find = (path: string, among = folders) => among.map((folder) => folder + path).find(isFile);

  function withBase(declaration: { value: string }): void {
    declaration.value = declaration.value.replace(
      /(url\(\s*['"]?)(\/[^'")?#]+)/g,
      (all, opening: string, path: string) => (find(path) ? opening + base + path.slice(1) : all),
    );
  }
  const postCssPlugin = {
    postcssPlugin: 'lectern-static-files',
    Once: (root: { walkDecls(visit: typeof withBase): void }) => root.walkDecls(withBase),
  };

  return {
    name: 'lectern:docusaurus-static',
    enforce: 'pre',
    config: () => (base === '/' ? null : { css: { postcss: { plugins: [postCssPlugin] } } }),
    resolveId: {
      filter: { id: /^\/[^/]/ },
      handler(specifier) {
        const [path = '', query = ''] = specifier.split(/(?=\?)/);
        const file = find(path, [...folders, siteDir]);
        return file ? file + query : null;
      },
    },
  };
}
