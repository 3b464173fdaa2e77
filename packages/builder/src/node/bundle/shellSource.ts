import { fileURLToPath } from 'node:url';
import { INFIMA_CSS } from '../../plugins/docusaurus/bundlerPlugin.ts';
import type { Config } from '../config/loadConfig.ts';

export const SHELL_ENTRY = 'lectern';
export const entryOf = (moduleId: string) => `page-${moduleId}`;

export const clientFile = (name: string) =>
  JSON.stringify(fileURLToPath(new URL(`../../client/${name}`, import.meta.url)));

/** The module that starts every page. */
export function shellSource(config: Config): string {
  const styles = [
    '@lectern/theme/styles.css',
    ...(config.fonts === 'inter' ? ['@lectern/theme/fonts.css'] : []),
    ...(config.docusaurus ? [INFIMA_CSS] : []),
    ...config.customCss,
  ];
  const provider = config.search && config.search.algolia ? 'hostedProvider' : 'localProvider';
  return [
    ...styles.map((file) => `import ${JSON.stringify(file)};`),
    `import { start } from ${clientFile('start.js')};`,
    // A namespace, so that a missing default export gets the theme check's message and not the bundler's.
    config.theme ? `import * as own from ${JSON.stringify(config.theme)};` : 'const own = {};',
    config.dev
      ? `import { connectDevServer } from ${clientFile('dev.js')};`
      : 'const connectDevServer = undefined;',
    `const importSearch = () => import(${clientFile(`../plugins/search/browser/${provider}.js`)});`,
    'start({ theme: own.default, importSearch, connectDevServer });',
  ].join('\n');
}
