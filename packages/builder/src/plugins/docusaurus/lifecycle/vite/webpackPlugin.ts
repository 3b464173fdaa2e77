import { isAbsolute, join } from 'node:path';
import type { Plugin } from 'vite';
import { readText } from '../../../../toolkit.ts';
import type { WebpackSettings } from './webpackSettings.ts';

const EMPTY = '\0webpack-empty';
const EXTERNAL = '\0webpack-external:';
const USUAL_EXTENSIONS = ['.mjs', '.js', '.mts', '.ts', '.jsx', '.tsx', '.json'];
/** There must be one copy of these. */
const NEVER_ALIASED = /^react(-dom)?($|\/|\$)/;

/** Applies a site's webpack settings to Vite. */
export function webpackPlugin(settings: WebpackSettings, root: string): Plugin {
  const { defined, externals, extensions, textFiles } = settings;
  const aliases = [...settings.aliases].filter(([name]) => !NEVER_ALIASED.test(name));
  return {
    name: 'lectern:docusaurus-webpack',
    enforce: 'pre',
    config: () => ({
      // webpack gives browser code Node's name for the global object.
      define: { global: 'globalThis', ...defined },
      resolve: { extensions: [...new Set([...extensions, ...USUAL_EXTENSIONS])] },
    }),
    ...(aliases.length + externals.size + textFiles.length > 0 && {
      async resolveId(specifier, importer, { kind }) {
        if (externals.has(specifier)) return EXTERNAL + specifier;
        const [name, target] =
          aliases.find(
            ([key]) => [specifier, `${specifier}$`].includes(key) || specifier.startsWith(`${key}/`),
          ) ?? [];
        if (name === undefined || target === undefined) return null;
        if (target === false) return EMPTY;
        const aliased = target + specifier.slice(name.length);
        const found = await this.resolve(aliased, importer, { kind });
        return found ?? (isAbsolute(aliased) ? null : this.resolve(aliased, join(root, 'page.js'), { kind }));
      },
      load(id) {
        if (id === EMPTY) return 'module.exports = {};';
        if (id.startsWith(EXTERNAL)) {
          const path = externals.get(id.slice(EXTERNAL.length))?.replaceAll('.', '?.');
          return `module.exports = globalThis.${path} ?? {};`;
        }
        if (!isAbsolute(id) || id.includes('?') || !textFiles.some((test) => test.test(id))) return null;
        return { code: `export default ${JSON.stringify(readText(id))};`, moduleType: 'js' };
      },
    }),
  };
}
