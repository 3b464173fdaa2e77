import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformWithOxc, type Plugin } from 'vite';
import { htmlProps, isInside, readText, type BundleAdditions, type SiteHost } from '../../../toolkit.ts';
import type { ClientSources } from '../ClientSources.ts';
import { rawImportPath } from '../modules.ts';
import { adviceFor, clientApiPlugin } from './clientApiPlugin.ts';
import { defaultPropsPlugin } from './defaultPropsPlugin.ts';
import { withoutMain } from './withoutMain.ts';
import { withoutUnusedNames } from './withoutUnusedNames.ts';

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

/** Treats a site's files as Docusaurus's bundler does. */
function docusaurusFiles(site: SiteHost, { siteConfig, swizzles }: ClientSources): Plugin {
  return {
    name: 'lectern:docusaurus',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(!*raw-loader|clsx$)/ },
      async handler(specifier, importer) {
        // Docusaurus's starter site imports it. Use our copy, since the site may have no node_modules.
        if (specifier === 'clsx') return this.resolve(specifier, fileURLToPath(import.meta.url));
        const raw = rawImportPath(specifier);
        return raw === undefined ? null : this.resolve(`${raw}?raw`, importer);
      },
    },
    transform: {
      filter: { id: { include: /\.(jsx?|tsx)$/, exclude: /\/node_modules\// }, code: '<main' },
      handler(code, id) {
        // A Lectern site may have a layout that needs its `<main>`, so there only stand-alone pages are changed.
        const folder = siteConfig ? site.root : site.areas.find(({ isStandalone }) => isStandalone)?.folder;
        return folder && isInside(folder, id) ? withoutMain(code, id) : null;
      },
    },
    load: {
      filter: { id: /\.(svg|js)$/ },
      async handler(id) {
        if (!siteConfig || id.startsWith('\0')) return null;
        if (id.endsWith('.svg')) return { code: svgComponent(id), moduleType: 'js' };
        // Docusaurus compiles packages with "docusaurus" in their name, so those may be published with JSX.
        const isPackage = /\/node_modules\/(?!.*\/node_modules\/)(@[^/]+\/)?[^/]*docusaurus/.test(id);
        if (!isPackage && !swizzles?.folders.slice(1).some((folder) => isInside(folder, id))) return null;
        const code = readFileSync(id, 'utf8');
        const options = {
          lang: 'jsx',
          jsx: { runtime: 'automatic' },
          sourcemap: false,
          tsconfig: false,
        } as const;
        return /<\/\w|\/>/.test(code) ? (await transformWithOxc(code, id, options)).code : null;
      },
    },
  };
}

const unusedNames = ({ root }: SiteHost): Plugin => ({
  name: 'lectern:docusaurus-unused',
  transform: {
    filter: {
      id: { include: /^\0lectern:page|\.jsx?$/, exclude: /\/node_modules\// },
      code: /import[^;(]*\{/,
    },
    handler: (code, id) => (id.startsWith('\0') || isInside(root, id) ? withoutUnusedNames(code) : null),
  },
});

export function bundleAdditions(
  site: SiteHost,
  sources: ClientSources,
  target: 'browser' | 'server',
): BundleAdditions {
  // The browser's and the server's bundle find the same problems, so only one reports them.
  const report = target === 'browser' ? site.report : () => {};
  return {
    plugins: [
      clientApiPlugin(site, sources, report),
      docusaurusFiles(site, sources),
      sources.siteConfig && unusedNames(site),
      sources.siteConfig && defaultPropsPlugin(site.root),
    ],
    adviceFor,
  };
}
