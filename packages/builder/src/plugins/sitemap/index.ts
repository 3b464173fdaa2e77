import { escapeHtml, type LecternPlugin } from '../../toolkit.ts';

const SITEMAP = '/sitemap.xml';

/** Lists every page that is not unlisted, for search engines. */
export const sitemap = (): LecternPlugin => ({
  name: 'sitemap',
  load: () => ({ outputs: [SITEMAP] }),
  onFinish({ pages }, site) {
    const routes = pages.filter(({ unlisted }) => !unlisted).map(({ route }) => route);
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...routes
        .sort()
        .map((route) => `<url><loc>${escapeHtml(site.absoluteUrl(site.url(route)))}</loc></url>`),
      '</urlset>',
    ];
    return { [SITEMAP]: `${lines.join('\n')}\n` };
  },
});
