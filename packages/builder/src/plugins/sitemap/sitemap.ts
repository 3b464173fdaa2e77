import type { Site } from '../../node/routes/loadSite.ts';
import type { LoadedPage } from '../../node/routes/route.ts';
import { urlOf } from '../../node/model/urls.ts';
import { absoluteUrl } from '../../node/render/document.ts';
import { escapeHtml } from '../../node/model/escape.ts';

export function sitemap(site: Site, pages: ReadonlyMap<string, LoadedPage>): string {
  const urls = [...site.routes.keys()]
    .filter((route) => !pages.get(route)?.unlisted)
    .sort()
    .map((route) => `<url><loc>${escapeHtml(absoluteUrl(urlOf(route, site.config.base), site))}</loc></url>`);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...urls,
    '</urlset>',
    '',
  ].join('\n');
}
