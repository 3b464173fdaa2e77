import { escapeHtml, type LecternPlugin, type SitePage } from '../../toolkit.ts';

const SITEMAP = '/sitemap.xml';

const isNoIndex = ({ head }: SitePage) =>
  head.some(
    ({ attributes }) => attributes?.name === 'robots' && /\bnoindex\b/i.test(String(attributes.content)),
  );

function lastModified({ data }: SitePage): string {
  const day = data.kind === 'doc' && data.lastUpdate?.date?.iso;
  return day ? `<lastmod>${escapeHtml(day)}</lastmod>` : '';
}

/** Lists every page that is not unlisted, for search engines. */
export const sitemap = (): LecternPlugin => ({
  name: 'sitemap',
  load: () => ({ outputs: [SITEMAP] }),
  onFinish({ pages }, site) {
    const listed = pages.filter((page) => !page.unlisted && !isNoIndex(page));
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...listed
        .sort((a, b) => (a.route < b.route ? -1 : 1))
        .map(
          (page) =>
            `<url><loc>${escapeHtml(site.absoluteUrl(site.url(page.route)))}</loc>${lastModified(page)}</url>`,
        ),
      '</urlset>',
    ];
    return { [SITEMAP]: `${lines.join('\n')}\n` };
  },
});
