import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { Config } from '../../node/config/loadConfig.ts';
import { htmlProps } from '../../node/content/compile/htmlProps.ts';
import { isInside } from '../../node/files/paths.ts';
import { readText } from '../../node/files/readText.ts';
import { MODULES, PAGE_LISTS, plainSpecifier, SITE_API } from './modules.ts';
import type { SiteContext } from './runtime/context.ts';
import { rawImportPath } from './syntax.ts';
import { withoutMain } from './withoutMain.ts';

const runtimeFile = (name: string) => fileURLToPath(new URL(`runtime/${name}`, import.meta.url));

export const INFIMA_CSS = fileURLToPath(
  new URL('../../../src/plugins/docusaurus/runtime/infima.css', import.meta.url),
);

function siteContext({ docusaurus, title, url, base, lang, locales, localeFolder }: Config): SiteContext {
  const current = locales.find(({ code }) => `/${code}` === localeFolder) ?? locales[0];
  return {
    siteConfig: { title, url, customFields: {}, ...docusaurus, baseUrl: base },
    i18n: {
      defaultLocale: locales[0]?.code ?? lang,
      currentLocale: current?.code ?? lang,
      locales: locales.map(({ code }) => code),
    },
    codeTranslations: current?.translations ?? {},
  };
}

/** Docusaurus imports an SVG file as a component. */
function svgComponent(file: string): string {
  const [, attributes = '', inner = ''] = /<svg\b([^>]*?)(?:\/>|>([^]*)<\/svg>)/.exec(readText(file)) ?? [];
  const written = [...attributes.matchAll(/\s([\w-]+)=(["'])(.*?)\2/gs)].map(([, name, , value]) => [
    name,
    value,
  ]);
  const props = htmlProps('svg', Object.fromEntries(written), true, () => {});
  const fixed = { ...props, dangerouslySetInnerHTML: { __html: inner } };
  return `import { createElement } from 'react'; export default (props) => createElement('svg', { ...${JSON.stringify(fixed)}, ...props });`;
}

/** Lets a site's code import from Docusaurus, which need not be installed. */
export function docusaurusModules(config: Config): Plugin {
  return {
    name: 'lectern:docusaurus',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(@theme|@docusaurus\/|!*raw-loader|clsx$|lectern:docusaurus)/ },
      async handler(written, importer) {
        if (written === PAGE_LISTS) return runtimeFile('pageLists.js');
        const specifier = plainSpecifier(written);
        if (MODULES.has(specifier) || specifier === SITE_API) return `\0${specifier}`;
        if (specifier.startsWith('@theme/'))
          return this.resolve(join(config.root, 'src/theme', specifier.slice('@theme/'.length)));
        // Every new Docusaurus site uses it, and may have lost it with the rest of its node_modules.
        if (specifier === 'clsx') return this.resolve(specifier, fileURLToPath(import.meta.url));
        const raw = rawImportPath(specifier);
        return raw === undefined ? null : this.resolve(`${raw}?raw`, importer);
      },
    },
    transform: {
      filter: { id: { include: /\.(jsx?|tsx)$/, exclude: /\/node_modules\// }, code: '<main' },
      handler(code, id) {
        // Elsewhere in a Lectern site, it may be that of a layout which replaces the theme's.
        const folder = config.docusaurus
          ? config.root
          : config.areas.find(({ isStandalone }) => isStandalone)?.folder;
        return folder && isInside(folder, id) ? withoutMain(code, id) : null;
      },
    },
    load: {
      filter: { id: [/^\0(@theme|@docusaurus|lectern:docusaurus)/, /\.svg$/] },
      handler(id) {
        if (id === `\0${SITE_API}`) {
          const names = [...MODULES.values()]
            .filter(({ module }) => module === SITE_API)
            .flatMap((entry) => entry.names);
          const create = `import { createSiteApi } from ${JSON.stringify(runtimeFile('context.js'))};`;
          return `${create} export const { ${names.join(', ')} } = createSiteApi(${JSON.stringify(siteContext(config))});`;
        }
        const standIn = MODULES.get(id.slice(1));
        if (!standIn)
          return config.docusaurus && id.endsWith('.svg')
            ? { code: svgComponent(id), moduleType: 'js' }
            : null;
        const { module, names } = standIn;
        return `export { ${names[0]} as default, ${names.join(', ')} } from ${JSON.stringify(module.startsWith('.') ? runtimeFile(module) : module)};`;
      },
    },
  };
}
