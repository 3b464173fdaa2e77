import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformWithOxc, type Plugin } from 'vite';
import { importOnDisk } from '../files/onDisk.ts';
import { isFile, isInside, MARKDOWN_FILE } from '../files/paths.ts';
import { CLIENT_ENTRY, PAGE_LISTS } from '../model/builtIns.ts';
import type { PageModule } from '../model/page.ts';
import type { Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { markdownModule } from './markdownModule.ts';
import { missingImport } from './missingImport.ts';
import { clientFile, clientPath, shellSource } from './shellSource.ts';
import { loadSuppliedIcon, resolveSupplied } from './suppliedLibraries.ts';

export const SHELL_ID = 'lectern:shell';
export const PAGE_PREFIX = 'lectern:page/';

/** There must be one copy of these, and the site need not have installed them. */
const SHARED = /^(react|react-dom|react-router-dom|@lectern\/theme)(\/|$)/;
const PLAIN_STYLES = /(?<!\.module)\.(css|s[ac]ss|less)$/;
const MERMAID_ID = 'lectern:mermaid';

const HERE = fileURLToPath(import.meta.url);

async function compileJsx(code: string, file: string): Promise<string> {
  const options = { lang: 'jsx', jsx: { runtime: 'automatic' }, sourcemap: false, tsconfig: false } as const;
  return (await transformWithOxc(code, file, options)).code;
}

/** Gives the bundler the shell and the pages' modules, and resolves the imports that are particular to a site. */
export function sitePlugin(
  site: Site,
  pageModules: PageModule[],
  problems: Problem[],
  forServer: boolean,
  adviceFor: (specifier: string) => string | undefined,
): Plugin {
  const { root } = site.config;
  const modules = new Map(pageModules.map((module) => [module.id, module]));
  const moduleOf = (id: string | undefined) =>
    id?.startsWith(`\0${PAGE_PREFIX}`) ? modules.get(id.slice(PAGE_PREFIX.length + 1)) : undefined;

  const ownFolders = [root, ...site.locale.areas.map(({ folder }) => folder)];
  const isOwn = (id: string) =>
    !/\/(node_modules|dist)\/|^\0/.test(id) && ownFolders.some((folder) => isInside(folder, id));
  const pluginFolders = pageModules.flatMap(({ pluginFolder }) => pluginFolder ?? []);
  const isPlugins = (id = '') => pluginFolders.some((folder) => isInside(folder, id));

  return {
    name: 'lectern:site',
    enforce: 'pre',
    async resolveId(specifier, importer, { kind }) {
      if (specifier === CLIENT_ENTRY) return clientPath('index.js');
      if (specifier === PAGE_LISTS) return clientPath('builtIns/pageLists.js');
      if (specifier.startsWith('lectern:')) return `\0${specifier}`;
      // Diagrams are drawn in the browser alone.
      if (specifier === 'mermaid' && forServer) return { id: specifier, external: true };
      if (kind === 'dynamic-import' && forServer && isPlugins(importer))
        return { id: specifier, external: true };
      if (specifier.startsWith('katex/dist/')) return this.resolve(specifier, HERE, { kind });
      if (SHARED.test(specifier)) {
        if (!forServer || specifier.endsWith('.css')) return this.resolve(specifier, HERE, { kind });
        const url = import.meta.resolve(specifier);
        return {
          id: kind === 'require-call' ? fileURLToPath(url) : url,
          external: true,
        };
      }

      const page = moduleOf(importer);
      const ownFile = importer !== undefined && isOwn(importer) && isFile(importer) ? importer : undefined;
      const isAlias = specifier.startsWith('@site/');
      if ((!page && !ownFile && !isAlias) || specifier.startsWith('\0')) return null;
      const inSite = isAlias ? resolve(root, specifier.slice('@site/'.length)) : undefined;
      const from = ownFile ?? join(root, 'page.js');
      const local = inSite ?? (specifier.startsWith('.') ? resolve(dirname(from), specifier) : undefined);
      const found =
        (await this.resolve(inSite ?? specifier, from, { kind })) ??
        // Docs that lie outside the site's folder use its packages too.
        (await this.resolve(local ? importOnDisk(local) : specifier, join(root, 'page.js'), { kind })) ??
        resolveSupplied(specifier);
      if (found) return found;

      const place = page?.files.find((file) => file.specifier === specifier);
      if (!importer || (!ownFile && !place)) return null;
      problems.push(missingImport(importer, place?.written ?? specifier, adviceFor, { place, path: inSite }));
      return { id: specifier, external: true };
    },
    async load(id) {
      if (id === `\0${SHELL_ID}`) return shellSource(site);
      if (id === `\0${MERMAID_ID}`) return `export { Mermaid } from ${clientFile('Mermaid.js')};`;
      // Node needs only the class names of CSS modules.
      if (forServer && PLAIN_STYLES.test(id)) return '';
      const page = moduleOf(id);
      // A page always runs after the shell. Knowing that, the bundler keeps what they share in the shell's one file.
      if (page) return compileJsx(`${page.code}\n${forServer ? '' : `import '${SHELL_ID}';`}`, 'page.jsx');
      return MARKDOWN_FILE.test(id) ? markdownModule(id, site, modules, problems) : loadSuppliedIcon(id);
    },
    // Many sites keep JSX in `.js` files.
    transform: {
      filter: { id: { include: /\.js$/, exclude: /\/(node_modules|dist)\// } },
      handler: (code, id) => (isOwn(id) ? compileJsx(code, id) : null),
    },
  };
}
