import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { htmlProps, isInside, readText, type SiteHost } from '../../toolkit.ts';
import { MODULES, plainSpecifier, rawImportPath, SITE_API } from './modules.ts';
import type { SiteContext } from './runtime/context.ts';
import { withoutMain } from './withoutMain.ts';

const runtimeFile = (name: string) => fileURLToPath(new URL(`runtime/${name}`, import.meta.url));

type SiteConfig = Record<string, unknown>;

function siteContext(site: SiteHost, siteConfig: SiteConfig | undefined): SiteContext {
  const { title, origin: url, base, locale, locales, translations } = site;
  return {
    siteConfig: { title, url, customFields: {}, ...siteConfig, baseUrl: base },
    i18n: {
      defaultLocale: (locales[0] ?? locale).code,
      currentLocale: locale.code,
      locales: locales.map(({ code }) => code),
    },
    codeTranslations: Object.fromEntries(translations),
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

export const adviceFor = (specifier: string) =>
  /^@(theme|docusaurus|generated)\b/.test(specifier)
    ? 'Lectern has no counterpart of this part of Docusaurus. Remove the import.'
    : undefined;

/** Lets a site's code import from Docusaurus, which need not be installed. Only a Docusaurus site has `siteConfig`. */
export function docusaurusModules(site: SiteHost, siteConfig: SiteConfig | undefined): Plugin {
  return {
    name: 'lectern:docusaurus',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(@theme|@docusaurus\/|!*raw-loader|clsx$|lectern:docusaurus)/ },
      async handler(written, importer) {
        const specifier = plainSpecifier(written);
        if (MODULES.has(specifier) || specifier === SITE_API) return `\0${specifier}`;
        if (specifier.startsWith('@theme/'))
          return this.resolve(join(site.root, 'src/theme', specifier.slice('@theme/'.length)));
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
        const folder = siteConfig ? site.root : site.areas.find(({ isStandalone }) => isStandalone)?.folder;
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
          return `${create} export const { ${names.join(', ')} } = createSiteApi(${JSON.stringify(siteContext(site, siteConfig))});`;
        }
        const standIn = MODULES.get(id.slice(1));
        if (!standIn)
          return siteConfig && id.endsWith('.svg') ? { code: svgComponent(id), moduleType: 'js' } : null;
        const { module, names } = standIn;
        return `export { ${names[0]} as default, ${names.join(', ')} } from ${JSON.stringify(module.startsWith('.') ? runtimeFile(module) : module)};`;
      },
    },
  };
}
