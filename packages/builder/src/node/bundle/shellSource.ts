import { fileURLToPath } from 'node:url';
import type { Site } from '../model/site.ts';

export const SHELL_ENTRY = 'lectern';
export const THEME_ENTRY = 'theme';
export const entryOf = (moduleId: string) => `page-${moduleId}`;

export const clientPath = (name: string) => fileURLToPath(new URL(`../../client/${name}`, import.meta.url));
export const clientFile = (name: string) => JSON.stringify(clientPath(name));

/** The module that starts every page. */
export function shellSource({ config, flags, plugins }: Site): string {
  const styles = [
    '@lectern/theme/styles.css',
    ...(config.brand.hasThemeFonts ? ['@lectern/theme/fonts.css'] : []),
    ...plugins.styles,
    ...config.customCss,
  ];
  const provider = plugins.searchProvider && `() => import(${JSON.stringify(plugins.searchProvider)})`;
  return [
    ...[...styles, ...plugins.scripts].map((file) => `import ${JSON.stringify(file)};`),
    `import { start } from ${clientFile('start.js')};`,
    // A namespace, so that a missing default export gets the theme check's message and not the bundler's.
    config.theme ? `import * as own from ${JSON.stringify(config.theme)};` : 'const own = {};',
    flags.dev
      ? `import { connectDevServer } from ${clientFile('dev.js')};`
      : 'const connectDevServer = undefined;',
    `start({ theme: own.default, importSearch: ${provider}, connectDevServer });`,
  ].join('\n');
}
