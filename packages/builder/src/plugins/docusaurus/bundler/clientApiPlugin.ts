import { join } from 'node:path';
import type { Plugin } from 'vite';
import { isFile, isInside, type SiteHost } from '../../../toolkit.ts';
import { unsupportedMessage, alternativeTo } from '../alternatives.ts';
import type { ClientSources } from '../ClientSources.ts';
import { generatedSource } from '../generated/generatedSource.ts';
import { generatedName, isGenerated } from '../generated/names.ts';
import { importsOf, SCRIPT_FILE, type Import } from '../importsOf.ts';
import { moduleFile } from '../moduleFile.ts';
import { isDocusaurusModule, MODULES, plainSpecifier, type Exports } from '../modules.ts';
import { themeFolder } from '../paths.ts';
import { runtimeFile } from '../runtimeFile.ts';
import { originalSource } from '../swizzles/overridesSource.ts';
import { PARTS } from '../swizzles/parts.ts';

const PREFIX = '\0docusaurus:';

/** Without side effects, an import of one name does not bundle the code or data of the others. */
const virtual = (name: string) => ({ id: PREFIX + name, moduleSideEffects: false });

export const adviceFor = (specifier: string) =>
  /^@(theme|docusaurus|generated)\b/.test(specifier)
    ? `Lectern does not support this part of Docusaurus. ${alternativeTo(plainSpecifier(specifier))}`
    : undefined;

/** Each of the `missing` names is a function that fails when it is called. */
function standInSource(specifier: string, exports: Exports, missing: string[]): string {
  const path = (module: string) => JSON.stringify(module.startsWith('.') ? runtimeFile(module) : module);
  return [
    ...Object.entries(exports).map(
      ([name, [module, ours]]) => `export { ${ours} as ${name} } from ${path(module)};`,
    ),
    ...missing.map(
      (name) =>
        `function no_${name}() { throw new Error(${JSON.stringify(unsupportedMessage(name, specifier))}); } export { no_${name} as ${name} };`,
    ),
  ].join('\n');
}

/** Lets a site's code, and the packages that it uses, import from Docusaurus, which need not be installed. */
export function clientApiPlugin(site: SiteHost, sources: ClientSources, report: SiteHost['report']): Plugin {
  const ownTheme = themeFolder(site.root);
  const { folders = [ownTheme], imported } = sources.swizzles ?? {};
  const parsed = new Map<string, Import[]>();

  function importsFrom(written: string, file: string): Import[] {
    if (!parsed.has(file)) parsed.set(file, SCRIPT_FILE.test(file) && isFile(file) ? importsOf(file) : []);
    return parsed.get(file)?.filter(({ specifier }) => specifier === written) ?? [];
  }

  /** The file of the site, or of one of its themes, that an import from `@theme/` leads to. */
  function themeFile(written: string, importer: string): string | undefined {
    const [, layer, name] = /^@theme(-\w+)?\/(.+)/.exec(written) ?? [];
    if (name === undefined) return undefined;
    if (MODULES.has(`@theme/${name}`) || (layer && PARTS.has(name)))
      return layer ? undefined : imported?.get(name);
    const layers = layer === '-init' ? folders.slice(1).reverse() : folders.slice(layer ? 1 : 0);
    return layers.map((folder) => moduleFile(join(folder, name))).find((file) => file && file !== importer);
  }

  return {
    name: 'lectern:docusaurus-api',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(@theme[/-]|@docusaurus\/|@generated\/|\0docusaurus:)|\.docusaurus\// },
      handler(written, importer = '') {
        if (written.startsWith(PREFIX)) return virtual(written.slice(PREFIX.length));
        if (isGenerated(written)) return virtual(`@generated/${generatedName(written)}`);
        const specifier = plainSpecifier(written);
        // The other generated files are those of the site's own plugins.
        if (!isDocusaurusModule(specifier) || /^@generated\/.*\//.test(specifier)) return null;
        const file = themeFile(written, importer);
        if (file) return file;
        const name = specifier.slice('@theme/'.length);
        if (written.startsWith('@theme-') && PARTS.has(name)) return virtual(`@theme-original/${name}`);

        // A site uses only a part of a package or theme. So there, an unsupported name fails only when it is called.
        const mayLack =
          importer.includes('/node_modules/') || folders.some((folder) => isInside(folder, importer));
        const exports = MODULES.get(specifier);
        if (!exports && !mayLack) return null;
        const imports = importsFrom(written, importer);
        const isMissing = (one: string) => !(exports && one in exports);
        for (const found of mayLack ? [] : imports)
          for (const one of found.used.filter(isMissing))
            report({ file: importer, line: found.line, message: unsupportedMessage(one, written) });
        const missing = new Set(imports.flatMap(({ names }) => names).filter(isMissing));
        return virtual([specifier, ...missing].join(' '));
      },
    },
    load: {
      filter: { id: /^\0docusaurus:/ },
      async handler(id) {
        const [specifier = '', ...missing] = id.slice(PREFIX.length).split(' ');
        const generated = generatedName(specifier);
        if (generated) return generatedSource(generated, site, sources);
        const plain = plainSpecifier(specifier);
        if (plain === specifier) return standInSource(specifier, MODULES.get(specifier) ?? {}, missing);
        return originalSource(
          plain.slice('@theme/'.length),
          PREFIX + (MODULES.has(plain) ? plain : '@theme/Root'),
        );
      },
    },
    transform: {
      filter: { id: /\/plugins\/docusaurus\/runtime\/(core|common|docs|theme|swizzles)\// },
      handler: () => ({ moduleSideEffects: false }),
    },
  };
}
