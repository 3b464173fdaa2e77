import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import { fieldOf, findFile } from '../../../../toolkit.ts';
import type { SiteModules } from '../../config/SiteModules.ts';
import { fieldsOf, invoke, type Fields } from '../../values.ts';

const COMPILED = /(\.s[ac]ss)(\.module)?\.css$/;

/** Vite needs an interface that came with Sass 1.70. With an older Sass, this compiles each file and hands it on as CSS. */
export function oldSassPlugin(root: string, options: Fields, modules: SiteModules): Plugin {
  let loading: Promise<unknown> | undefined;
  async function loadIfOld(): Promise<unknown> {
    const file = modules.resolve('sass-embedded') ? undefined : modules.resolve('sass');
    const manifest = file && findFile(join(file, '..'), ['package.json']);
    const version = manifest && fieldOf(await modules.run(manifest), 'version');
    return file && /^1\.[4-6]\d\./.test(String(version)) ? modules.run(file) : undefined;
  }
  const findFileUrl = (url: string) =>
    pathToFileURL(
      join(
        root,
        url.replace(/^~?(@site\/)?/, (_all, inSite) => (inSite ? '' : 'node_modules/')),
      ),
    );

  return {
    name: 'lectern:docusaurus-old-sass',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.s[ac]ss$/ },
      async handler(specifier, importer, { kind }) {
        if (!(await (loading ??= loadIfOld()))) return null;
        const found = await this.resolve(specifier, importer, { kind });
        if (!found || found.external || COMPILED.test(found.id)) return found;
        return `${found.id}${/\.module\.\w+$/.test(found.id) ? '.module' : ''}.css`;
      },
    },
    load: {
      filter: { id: COMPILED },
      async handler(id) {
        const settings = { ...options, importers: [{ findFileUrl }] };
        const { css } = fieldsOf(invoke(await loading, 'compile', id.replace(COMPILED, '$1'), settings));
        return typeof css === 'string' ? css : null;
      },
    },
  };
}
