import { fieldOf, type ConfigTools, type SiteHost, type SiteRoutes } from '../../../toolkit.ts';
import type { BlogsById } from '../ClientSources.ts';
import { infima } from '../infima/index.ts';
import { styledClasses } from '../infima/styledClasses.ts';
import { openSite } from '../lifecycle/openSite.ts';
import type { SitePlugins } from '../lifecycle/SitePlugins.ts';
import { mdxComponentsFile, mdxConventions } from '../swizzles/mdxComponents.ts';
import { customNavbarTypes } from '../swizzles/navbarItems.ts';
import { swizzledTheme } from '../swizzles/parts.ts';
import { docusaurusConventions } from './conventions.ts';
import { localeSettings } from './localeSettings.ts';
import { mapBlog } from './mapBlog.ts';
import { mapHead } from './mapHead.ts';
import { mapPlugins } from './mapPlugins.ts';
import { fromRoot, mapThemeConfig } from './mapThemeConfig.ts';
import { createdRedirects, emptyBlogRedirects, withSearchPage } from './oldPaths.ts';
import { Omissions } from './Omissions.ts';
import { Settings } from './Settings.ts';
import { sourceSettings } from './sourceSettings.ts';
import { mapLocales } from './translations.ts';

const NO_EFFECT =
  'organizationName projectName deploymentBranch githubHost githubPort future baseUrlIssueBanner onBrokenMarkdownLinks'.split(
    ' ',
  );

const turnsOffSitemap = (config: Settings) =>
  config.list('presets').some((preset) => fieldOf(fieldOf(preset, '1'), 'sitemap') === false);

export interface DocusaurusSite {
  /** What the site's components may read as `siteConfig`. */
  siteConfig: Record<string, unknown>;
  /** What the site's own plugins have made for a locale. It is complete once the routes are known. */
  pluginsOf(site: SiteHost): SitePlugins;
  blogs: BlogsById;
  /** The redirects that the config's `createRedirects` asks for. */
  redirectsTo(routes: SiteRoutes): { from: string[]; to: string }[];
}

/** Reads `docusaurus.config.*` as a Lectern config, and lists what has no counterpart. */
export async function readDocusaurus(file: string, tools: ConfigTools): Promise<DocusaurusSite> {
  const { root } = tools;
  const { data, ...opened } = await openSite(file, tools);
  const config = new Settings(data.value).ignore(...NO_EFFECT, 'clientModules', 'customFields');
  const omissions = new Omissions(data);
  const { blogs, oldPaths, value: fromPlugins } = mapPlugins(config, root, omissions);

  const theme = config.part('themeConfig').ignore(...opened.themeKeys);
  const mapped = mapThemeConfig(theme, omissions, styledClasses(root), customNavbarTypes(root));
  const originals = {
    title: fieldOf(mapped.navbar, 'title') || undefined,
    copyright: fieldOf(mapped.footer, 'copyright'),
  };
  const strictness = (key: string, usual: string) =>
    (config.text(key) ?? usual) === 'throw' ? 'error' : 'warn';
  const locales = await mapLocales(config.part('i18n'), root, originals);
  for (const [code, other] of opened.written.otherConfigs)
    Object.assign(
      locales.find((locale) => locale.code === code) ?? {},
      localeSettings(code, opened.written.data, other, omissions),
    );
  const codes = locales.map(({ code }) => String(code));
  const blogPlugins = await Promise.all(blogs.map((blog) => mapBlog(blog, config, root, codes)));
  blogs.forEach(({ options }, index) =>
    opened.blogs.set(options.text('id') ?? 'default', blogPlugins[index]),
  );
  const value = {
    ...fromPlugins,
    ...mapped,
    ...config.pick('title', 'titleDelimiter', 'url', 'trailingSlash'),
    description: config.get('tagline') || undefined,
    base: config.get('baseUrl'),
    favicon: fromRoot(config.get('favicon')),
    brokenLinks: strictness('onBrokenLinks', 'throw'),
    duplicateRoutes:
      config.get('onDuplicateRoutes') === 'ignore' ? 'ignore' : strictness('onDuplicateRoutes', 'warn'),
    ...((config.get('noIndex') === true || turnsOffSitemap(config)) && { sitemap: false }),
    brokenAnchors: strictness('onBrokenAnchors', 'warn'),
    locales,
    plugins: [
      infima(),
      sourceSettings(config.peek('markdown')),
      ...opened.plugins,
      ...blogPlugins.filter(Boolean),
    ],
    staticFolders: config.get('staticDirectories'),
    head: mapHead(config, theme),
    theme: swizzledTheme(root),
    components: mdxComponentsFile(root),
    // Docusaurus refuses unknown keys anywhere else.
    socialImages: fieldOf(fieldOf(config.peek('customFields'), 'lectern'), 'socialImages'),
  };

  // Plugins and their options are code, which cannot go to the browser.
  const siteConfig = { ...Object(data.value), presets: [], plugins: [], themes: [] };
  for (const path of config.unread()) omissions.inConfig(`The setting "${path.join('.')}"`, ...path);
  tools.provide({ ...data, value });
  tools.setConventions({ ...docusaurusConventions, ...mdxConventions(root, omissions) });
  for (const notice of omissions.notices) tools.report(notice);
  return {
    siteConfig,
    pluginsOf: opened.pluginsOf,
    blogs: opened.blogs,
    redirectsTo: (routes) => {
      const created = createdRedirects(
        withSearchPage(routes, mapped.search),
        oldPaths,
        config.get('trailingSlash'),
      );
      return [...created, ...emptyBlogRedirects(routes, blogs, created)];
    },
  };
}
