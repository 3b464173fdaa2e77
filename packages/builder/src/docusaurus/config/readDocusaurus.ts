import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ConfigSource } from '../../node/config/configSource.ts';
import { withSlashes } from '../../node/config/folderPath.ts';
import { fieldOf } from '../../node/config/validate.ts';
import { findFile, isFile, isFolder } from '../../node/files/paths.ts';
import { readText } from '../../node/files/readText.ts';
import { findLine } from '../../node/problems/lines.ts';
import type { Problem } from '../../node/problems/problem.ts';
import { docusaurusConventions } from './conventions.ts';
import { listPlugins, markdownPlugins } from './plugins.ts';
import { runConfig } from './runConfig.ts';
import { Settings } from './Settings.ts';
import { fromRoot, mapHead, mapThemeConfig } from './themeConfig.ts';
import { mapLocales } from './translations.ts';

/** Plugins whose work is built in, or that add nothing to a built site. */
const BUILT_IN = /^(sitemap|svgr|debug|mermaid|search-algolia|css-cascade-layers)$|search-local|lunr-search/;
const NO_EFFECT =
  'organizationName projectName deploymentBranch githubHost githubPort future trailingSlash baseUrlIssueBanner onDuplicateRoutes onBrokenMarkdownLinks'.split(
    ' ',
  );
const COMPONENTS_FILES = ['js', 'jsx', 'ts', 'tsx'].flatMap((extension) => [
  `MDXComponents.${extension}`,
  `MDXComponents/index.${extension}`,
]);

/** Reads `docusaurus.config.*` as a Lectern config, and lists what has no counterpart. */
export async function readDocusaurus(file: string, root: string): Promise<ConfigSource> {
  const data = await runConfig(file);
  const config = new Settings(data.value).ignore(...NO_EFFECT);
  const notices: Problem[] = [];
  const notice = (what: string, place: { file: string; line: number }) =>
    notices.push({ ...place, kind: 'warning', message: `${what} is not supported, and is left out.` });
  const leaveOut = (what: string, ...clues: string[]) =>
    void notice(what, { file, line: findLine(data.source, clues) });

  const value: Record<string, unknown> = {};
  const docs: Record<string, unknown>[] = [];
  const customCss: unknown[] = [];
  const redirects: unknown[] = [];
  const missingRoutes: string[] = [];
  const markdown = { remarkPlugins: new Set(), rehypePlugins: new Set(), math: false };
  let oldPathsOf: ((route: string) => string[]) | undefined;

  function addMarkdownPlugins(options: Settings) {
    for (const [kind, early] of [
      ['remarkPlugins', 'beforeDefaultRemarkPlugins'],
      ['rehypePlugins', 'beforeDefaultRehypePlugins'],
    ] as const) {
      const { kept, replaced } = markdownPlugins([...options.list(early), ...options.list(kind)]);
      for (const plugin of kept) markdown[kind].add(plugin);
      markdown.math ||= replaced.includes('remark-math');
      for (const name of replaced)
        if (!/^(remark|rehype)-|npm2yarn/.test(name)) leaveOut(`The plugin "${name}"`, name);
    }
  }

  for (const { name, written, value: given } of listPlugins(config)) {
    const options = () => config.adopt(given, written);
    if (name === 'content-docs') {
      const area = options();
      addMarkdownPlugins(area);
      docs.push(mapDocs(area));
    } else if (name === 'content-pages' && value.pages === undefined) {
      const pages = options();
      const path = pages.text('path') ?? 'src/pages';
      addMarkdownPlugins(pages);
      if (isFolder(resolve(root, path))) value.pages = path;
    } else if (name === 'content-blog') {
      const blog = new Settings(given);
      const folder = resolve(root, blog.text('path') ?? 'blog');
      if (!isFolder(folder)) continue;
      const route = withSlashes(blog.text('routeBasePath') ?? 'blog');
      if (route !== '/') missingRoutes.push(route);
      notice(`The blog at ${route}, with the navbar's and footer's links to it,`, { file: folder, line: 1 });
    } else if (name === 'classic') customCss.push(...options().list('customCss'));
    else if (name === 'google-gtag') {
      const [gtag, ...more] = options().ignore('anonymizeIP').list('trackingID');
      value.analytics = { gtag };
      for (const id of more.map(String)) leaveOut(`The further Google tag "${id}"`, id);
    } else if (name === 'client-redirects') {
      // `/page.html` leads to `/page/` anyway.
      const settings = options().ignore('fromExtensions');
      const create = settings.get('createRedirects');
      redirects.push(...settings.list('redirects'));
      const spelled = (route: string) =>
        fieldOf(data.value, 'trailingSlash') === true || route === '/' ? route : route.slice(0, -1);
      if (typeof create === 'function')
        oldPathsOf = (route) => [create(spelled(route)) || []].flat().map(String);
    } else if (!BUILT_IN.test(name)) leaveOut(`The plugin "${written}"`, written);
  }

  const themeFolder = join(root, 'src/theme');
  for (const name of isFolder(themeFolder) ? readdirSync(themeFolder).sort() : []) {
    if (!/^(MDXComponents\b|\.)/.test(name)) notice('Swizzling', { file: join(themeFolder, name), line: 1 });
  }

  const theme = config.part('themeConfig');
  const mapped = mapThemeConfig(theme, missingRoutes, leaveOut);
  const originals = {
    title: fieldOf(mapped.navbar, 'title'),
    copyright: fieldOf(mapped.footer, 'copyright'),
  };
  const strictness = (key: string, usual: string) =>
    (config.text(key) ?? usual) === 'throw' ? 'error' : 'warn';
  config.part('markdown').ignore('mermaid', 'format', 'hooks', 'mdx1Compat');
  Object.assign(value, mapped, config.pick('title', 'url'), {
    description: config.get('tagline') || undefined,
    base: config.get('baseUrl'),
    favicon: fromRoot(config.get('favicon')),
    brokenLinks: strictness('onBrokenLinks', 'throw'),
    brokenAnchors: strictness('onBrokenAnchors', 'warn'),
    docs: docs.sort((a, b) => Number(b.id === 'default') - Number(a.id === 'default')),
    locales: await mapLocales(config.part('i18n'), root, originals),
    head: mapHead(config, theme),
    components: findFile(themeFolder, COMPONENTS_FILES),
    accent: primaryColor(customCss.map((path) => resolve(root, String(path)))),
    markdown: {
      remarkPlugins: [...markdown.remarkPlugins],
      rehypePlugins: [...markdown.rehypePlugins],
      math: markdown.math,
    },
    customCss,
    redirects,
  });
  if (theme.keys.includes('algolia')) value.search = mapAlgolia(theme.part('algolia'));
  if (String(fieldOf(data.value, 'staticDirectories')) === 'static') config.ignore('staticDirectories');

  const siteConfig = {
    ...config.pick('title', 'tagline', 'url', 'customFields', 'organizationName', 'projectName'),
    themeConfig: config.get('themeConfig'),
  };
  for (const path of config.unread()) leaveOut(`The setting "${path.join('.')}"`, ...path);
  return {
    data: { ...data, value },
    conventions: { ...docusaurusConventions, missingRoutes, oldPathsOf },
    notices,
    docusaurus: siteConfig,
  };
}

function mapDocs(area: Settings): Record<string, unknown> {
  const versions = area.part('versions');
  const hasVersions = area.get('disableVersioning') !== true;
  return {
    id: area.text('id') ?? 'default',
    path: area.text('path') ?? 'docs',
    route: area.text('routeBasePath') ?? 'docs',
    sidebars: area.get('sidebarPath') ?? false,
    editUrl: area.text('editUrl'),
    ...area.pick('lastVersion', 'includeCurrentVersion', 'onlyIncludeVersions'),
    ...(!hasVersions && { onlyIncludeVersions: ['current'] }),
    versions: Object.fromEntries(
      versions.keys.map((name) => [name, versions.part(name).pick('label', 'path')]),
    ),
  };
}

function mapAlgolia(algolia: Settings): Record<string, unknown> {
  const keys =
    'appId apiKey indexName contextualSearch externalUrlRegex replaceSearchResultPathname searchPagePath askAi placeholder translations';
  return algolia.pick(...keys.split(' '), 'searchParameters');
}

/** The brand colour that a site's own CSS gave the old theme. */
function primaryColor(files: string[]): string | undefined {
  return /--ifm-color-primary:\s*(#(?:[\da-f]{3}){1,2})\s*[;}]/i.exec(
    files.filter(isFile).map(readText).join('\n'),
  )?.[1];
}
