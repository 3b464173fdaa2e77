import { fieldOf } from '../../../toolkit.ts';
import type { Settings } from './Settings.ts';

/** The tags that a config adds to every page's head. */
export function mapHead(config: Settings, theme: Settings): Record<string, unknown>[] {
  const attributes = (value: unknown, main: string) =>
    typeof value === 'string'
      ? { [main]: value }
      : Object.fromEntries(Object.entries(value ?? {}).filter(([, given]) => given !== undefined));
  return [
    ...(config.get('noIndex')
      ? [{ tag: 'meta', attributes: { name: 'robots', content: 'noindex, nofollow' } }]
      : []),
    ...theme.list('metadata').map((value) => ({ tag: 'meta', attributes: value })),
    ...config
      .list('stylesheets')
      .map((value) => ({ tag: 'link', attributes: { rel: 'stylesheet', ...attributes(value, 'href') } })),
    ...config.list('scripts').map((value) => ({ tag: 'script', attributes: attributes(value, 'src') })),
    ...config.list('headTags').map((value) => ({
      tag: fieldOf(value, 'tagName'),
      attributes: fieldOf(value, 'attributes'),
      content: fieldOf(value, 'innerHTML'),
    })),
  ];
}
