import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { isFile, isInside, type SiteHost } from '../../../../toolkit.ts';

const YAML_LOADER = /^!*(?:json-loader!)?(?:js-)?yaml-loader[^!]*!/;

/** Turns `!!yaml-loader!./file.yml` into `./file.yml`. */
export const withoutYamlLoader = (specifier: string) => specifier.replace(YAML_LOADER, '');

/** Resolves the files that a site's plugins generate, and loads YAML files as data. */
export function dataPlugin(generated: string, site: SiteHost): Plugin {
  const inSite = join(site.root, '.docusaurus');
  const fromRoot = join(site.root, 'page.js');
  return {
    name: 'lectern:docusaurus-data',
    enforce: 'pre',
    async resolveId(specifier, importer = fromRoot, { kind }) {
      if (YAML_LOADER.test(specifier)) return this.resolve(withoutYamlLoader(specifier), importer, { kind });
      if (specifier.startsWith('@generated/')) {
        const file = join(generated, specifier.slice('@generated/'.length));
        return ['', '.js', '.json'].map((extension) => file + extension).find(isFile);
      }
      if (specifier.includes('.docusaurus/')) {
        const file = resolve(dirname(importer), specifier.replace(/^@site\//, `${site.root}/`));
        const name = `@generated/${file.slice(inSite.length + 1).replaceAll('\\', '/')}`;
        if (isInside(inSite, file)) return this.resolve(name, importer, { kind, skipSelf: false });
      }
      // A generated file imports packages as if it lay in the site.
      const isPackage = /^[\w@]/.test(specifier) && importer.startsWith(generated.replaceAll('\\', '/'));
      return isPackage ? this.resolve(specifier, fromRoot, { kind }) : null;
    },
    load: {
      filter: { id: /\.ya?ml$/ },
      handler(file) {
        const json = JSON.stringify(site.readData(file, { maxMegabytes: 50 }).value ?? null);
        return { code: json, moduleType: 'json' };
      },
    },
  };
}
