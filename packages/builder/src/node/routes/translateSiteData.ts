import type { SiteData } from '@lectern/theme/model';

const SHOWN_KEYS = new Set(['label', 'title', 'alt', 'html', 'value', 'content', 'copyright']);

/** The shared data with each text that a reader sees passed through `translate`. */
export function translateSiteData(
  { i18n, ...data }: SiteData,
  translate: (text: string) => string,
): SiteData {
  const translated: SiteData = JSON.parse(JSON.stringify(data), (key, value: unknown) =>
    typeof value === 'string' && SHOWN_KEYS.has(key) ? translate(value) : value,
  );
  return { ...translated, i18n };
}
