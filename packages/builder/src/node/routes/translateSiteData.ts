import type { SiteData } from '@lectern/theme/model';
import type { Locale } from '../model/config.ts';

const SHOWN_KEYS = new Set(['label', 'title', 'alt', 'html', 'value', 'content', 'copyright']);

/** The shared data in one locale: each text that a reader sees is translated. */
export function translateSiteData(data: SiteData, { translations, i18n }: Locale): SiteData {
  const translated: SiteData = JSON.parse(JSON.stringify(data), (key, value: unknown) =>
    typeof value === 'string' && SHOWN_KEYS.has(key) ? (translations.get(value) ?? value) : value,
  );
  return { ...translated, i18n };
}
