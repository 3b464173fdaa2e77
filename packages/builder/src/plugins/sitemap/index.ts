import { decodePath } from '@lectern/theme/model';
import { escapeHtml, type LecternPlugin, type SitePage } from '../../toolkit.ts';
import { settingsSchema, type SitemapConfig } from './settings.ts';
import { partPaths, sitemapFiles } from './sitemapFiles.ts';

/** A pattern may name a page with or without its trailing slash. */
async function matcherFor(patterns: string[] = []): Promise<(url: string) => boolean> {
  if (patterns.length === 0) return () => false;
  const matches = (await import('picomatch')).default(patterns, { dot: true });
  return (url) => ['', '/'].some((end) => matches(decodePath(url).replace(/\/?$/, end)));
}

const isNoIndex = ({ head }: SitePage) =>
  head.some(
    ({ attributes }) => attributes?.name === 'robots' && /\bnoindex\b/i.test(String(attributes.content)),
  );

function lastModified({ data }: SitePage): string {
  const day = data.kind === 'doc' && data.lastUpdate?.date?.iso;
  return day ? `<lastmod>${escapeHtml(day)}</lastmod>` : '';
}

/** Lists every page that is not unlisted, for search engines. */
export function sitemap(): LecternPlugin {
  let settings: SitemapConfig | false = {};
  const pathOf = ({ filename = 'sitemap.xml' }: SitemapConfig) => `/${filename}`;
  return {
    name: 'sitemap',
    configKeys: ['sitemap'],
    onConfig(tools) {
      settings = tools.check(settingsSchema, tools.config, 'The config')?.sitemap ?? {};
    },
    load: () => ({ outputs: settings ? [pathOf(settings)] : [] }),
    onLoaded: ({ pages }) => ({ outputs: settings ? partPaths(pathOf(settings), pages.length) : [] }),
    async onFinish({ pages }, site) {
      if (!settings) return {};
      const isIgnored = await matcherFor(settings.ignorePatterns);
      const listed = pages.filter(
        (page) => !page.unlisted && !isNoIndex(page) && !isIgnored(site.url(page.route)),
      );
      const urlOf = (path: string) => site.absoluteUrl(site.url(path));
      const entries = listed
        .sort((a, b) => (a.route < b.route ? -1 : 1))
        .map((page) => `<url><loc>${escapeHtml(urlOf(page.route))}</loc>${lastModified(page)}</url>`);
      return sitemapFiles(pathOf(settings), entries, urlOf);
    },
  };
}
