import type { SiteData } from './site.ts';

/** The script for `<head>`, which applies the reader's stored choices before first paint. */
export function bootScript(site: SiteData): string {
  return `document.documentElement.dataset.theme=${JSON.stringify(site.colorMode?.defaultMode ?? 'light')}`;
}
