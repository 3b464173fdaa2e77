import { join } from 'node:path';

/** The folder of a site's swizzled components. */
export const themeFolder = (root: string) => join(root, 'src/theme');

/** Where a locale has the translations for one instance of a content plugin, from the site's folder. */
export const translationsFolder = (locale: string, kind: 'docs' | 'blog' | 'pages', id = 'default') =>
  join('i18n', locale, `docusaurus-plugin-content-${kind}${id === 'default' ? '' : `-${id}`}`);

/** Docusaurus gives URL paths without a last slash, except for `/`. Sites append `/rest` to them. */
export const withoutLastSlash = (path: string) => path.replace(/(?<=.)\/$/, '');
