import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { FormerStorageKeys } from '@lectern/theme/model';
import { fieldOf } from '../../../toolkit.ts';
import type { Settings } from './Settings.ts';

/** With `namespace: true`, each locale's keys end in the start of a hash of its URL. */
function automaticNamespaces(config: Settings): string[] {
  const i18n = config.peek('i18n');
  const others = [fieldOf(i18n, 'locales') ?? []]
    .flat()
    .filter((code) => code !== fieldOf(i18n, 'defaultLocale'));
  const origin = String(config.peek('url')).replace(/\/$/, '');
  return ['', ...others].map((code) => {
    const url = origin + posix.join('/', String(config.peek('baseUrl') ?? ''), String(code), '/');
    return createHash('md5').update(url).digest('hex').slice(0, 3);
  });
}

/** Where Docusaurus kept each reader's colour mode and tabs. */
export function formerStorageKeys(config: Settings): FormerStorageKeys {
  const v4 = fieldOf(config.peek('future'), 'v4');
  const namespace =
    config.part('storage').get('namespace') ??
    fieldOf(fieldOf(config.peek('future'), 'experimental_storage'), 'namespace') ??
    (v4 === true || fieldOf(v4, 'siteStorageNamespacing'));
  const names = namespace === true ? automaticNamespaces(config) : [namespace];
  const endings = names.map((name) => (typeof name === 'string' && name ? `-${name}` : ''));
  return {
    colorMode: endings.map((ending) => `theme${ending}`),
    tabs: endings.map((ending) => `docusaurus.tab.{group}${ending}`),
  };
}
