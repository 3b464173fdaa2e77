import { resolve } from 'node:path';
import { fieldOf, isFile, isFolder, readText } from '../../../toolkit.ts';
import { formerStorageKeys } from './formerStorageKeys.ts';
import type { BlogUse } from './mapBlog.ts';
import { mapDocs, mapPages } from './mapDocs.ts';
import { MarkdownSettings } from './MarkdownSettings.ts';
import { readOldPaths, type OldPathsOf } from './oldPaths.ts';
import type { Omissions } from './Omissions.ts';
import { listPlugins } from './plugins.ts';
import { primaryColor } from './primaryColor.ts';
import { reportNavbarBackground } from './reportNavbarBackground.ts';
import type { Settings } from './Settings.ts';

/** Plugins whose work is built in, or that add nothing to a built site. */
const BUILT_IN = /^(svgr|debug|mermaid|search-algolia|css-cascade-layers)$|search-local|lunr-search/;

const HIDES_POSTS =
  '"processBlogPosts" is not supported, and without it a post that it hides would be published. Hide such posts with "exclude" or "draft: true", order them with "sortPosts", and then remove it.';

const NO_LASTMOD =
  'The sitemap has "lastmod" only for pages that show their last update. Set "showLastUpdateTime: true" for the docs.';

/** Turns a site's plugins and presets into keys of Lectern's config, its blogs and its redirects. */
export function mapPlugins(config: Settings, root: string, omissions: Omissions) {
  const value: Record<string, unknown> = {};
  const docs: Record<string, unknown>[] = [];
  const customCss: unknown[] = [];
  const redirects: unknown[] = [];
  const blogs: BlogUse[] = [];
  const markdown = new MarkdownSettings(config, root, omissions);
  const oldPaths: OldPathsOf[] = [];
  let wantsLastmod = false;

  for (const { name, written, value: given } of listPlugins(config)) {
    const options = () => config.adopt(given, written);
    if (name === 'content-docs') {
      const area = options();
      markdown.add('docs', area);
      docs.push(mapDocs(area, root));
    } else if (name === 'content-pages' && value.pages === undefined) {
      const pages = options();
      const path = pages.text('path') ?? 'src/pages';
      markdown.add('pages', pages);
      const mapped = mapPages(pages, path);
      if (isFolder(resolve(root, path))) value.pages = mapped;
    } else if (name === 'content-blog') {
      const blog = options();
      if (blog.get('processBlogPosts')) omissions.explain('error', HIDES_POSTS, 'processBlogPosts');
      blogs.push({
        options: blog,
        markdown: markdown.forBlog(blog),
      });
    } else if (name === 'classic') customCss.push(...options().list('customCss'));
    else if (name === 'google-gtag') {
      const [gtag, ...more] = options().ignore('anonymizeIP').list('trackingID');
      value.analytics = { gtag };
      for (const id of more.map(String)) omissions.inConfig(`The further Google tag "${id}"`, id);
    } else if (name === 'client-redirects') {
      const settings = options();
      redirects.push(...settings.list('redirects'));
      oldPaths.push(readOldPaths(settings));
    } else if (name === 'sitemap') {
      const sitemap = options().ignore('changefreq', 'priority');
      wantsLastmod = sitemap.get('lastmod') !== undefined;
      value.sitemap = sitemap.pick('ignorePatterns', 'filename');
    } else if (!BUILT_IN.test(name)) omissions.inConfig(`The plugin "${written}"`, written);
  }
  if (wantsLastmod && !docs.every(({ lastUpdate }) => fieldOf(lastUpdate, 'time')))
    omissions.explain('warning', NO_LASTMOD, 'lastmod');

  const styleSheets = customCss.map((path) => resolve(root, String(path))).filter(isFile);
  const css = styleSheets.map(readText).join('\n');
  reportNavbarBackground(css, config.peek('themeConfig'), omissions);
  return {
    blogs,
    oldPaths,
    value: {
      ...value,
      docs: docs.sort((a, b) => Number(b.id === 'default') - Number(a.id === 'default')),
      accent: primaryColor(css),
      markdown: markdown.forSite(),
      formerStorageKeys: formerStorageKeys(config),
      customCss,
      redirects,
    },
  };
}
