import { resolve } from 'node:path';
import type { SidebarItem } from '@lectern/theme/model';
import { originalFile } from '../files/translations.ts';
import { outputMatcher } from '../hooks/outputPaths.ts';
import { SiteAssets } from '../links/assets.ts';
import { Linker } from '../links/linker.ts';
import type { Setup } from '../model/config.ts';
import type { Problem } from '../model/problem.ts';
import type { Site, Targets } from '../model/site.ts';
import { Suggestions } from '../model/Suggestions.ts';
import { linkSidebars, sidebarEntries } from './docsArea.ts';
import { docsListing } from './docsListing.ts';
import { loadDocs } from './loadDocs.ts';
import { collectAdditions, withPluginSiteData } from './plugins/additions.ts';
import { PluginLoader, type Contribution } from './plugins/PluginLoader.ts';
import { pluginRoute } from './plugins/pluginRoute.ts';
import { addPluginSidebars } from './plugins/sidebars.ts';
import { movedRoutes, readRedirects, resolveRedirects } from './redirects.ts';
import { RouteTable } from './RouteTable.ts';
import type { Doc } from './scanDocs.ts';
import { resolveSiteData } from './siteData.ts';
import { rootRedirects } from './rootRedirects.ts';
import { translateSiteData } from './translateSiteData.ts';

/** The files and folders that plugins make pages of. */
const claimedBy = (contributions: Contribution[], root: string) =>
  contributions.flatMap(({ folders, content: { pages = [] } }) => [
    ...folders.map(({ folder }) => folder),
    ...pages.flatMap(({ file }) => (file ? resolve(root, file) : [])),
  ]);

const hasHtmlSlug = ({ source }: Doc) => /(?<!\bindex)\.html$/.test(source.frontMatter.slug ?? '');

/** Finds the routes of one locale, and all that its pages share. Pass an earlier `loader` to reuse what it has read. */
export async function loadSite(setup: Setup, loader = new PluginLoader(setup)): Promise<Site> {
  const { config, locale } = setup;
  const { host, sources } = loader;
  const problems: Problem[] = [...config.notices];
  const contributions = await loader.load();
  const claimed = claimedBy(contributions, config.root);
  const { areas, docs, drafts, routes: docRoutes } = await loadDocs(setup, sources, claimed, host, problems);

  const folders = [...locale.areas, ...contributions.flatMap((contribution) => contribution.folders)];
  const assets = new SiteAssets(config, folders, problems);
  const table = new RouteTable(setup, assets, problems);
  const { routes } = table;
  const redirects = [...config.redirects];

  function add({ plugin, content, problems: found }: Contribution) {
    for (const problem of found) problems.push(problem);
    for (const page of content.pages ?? []) table.add(pluginRoute(page, plugin, config, sources));
    for (const { from, to } of content.redirects ?? []) redirects.push({ from: [from].flat(), to });
  }
  for (const route of docRoutes) table.add(route);
  contributions.forEach(add);

  const listDocs = () => areas.map((docsArea) => docsListing(docsArea, locale));
  for (const plugin of config.plugins.filter(({ onLoaded }) => onLoaded)) {
    const redirected = new Set([...movedRoutes(redirects), ...rootRedirects(areas, table, locale).keys()]);
    const isTaken = (route: string) => table.fileAt(route) !== undefined || redirected.has(route);
    const isIndex = (route: string) => routes.get(route)?.isIndex ?? false;
    const contribution = await loader.afterLoad(plugin, {
      pages: [...routes.keys()],
      isTaken,
      isIndex,
      listDocs,
      listPluginSidebars: () => contributions.flatMap(({ content }) => content.sidebar ?? []),
    });
    contributions.push(contribution);
    add(contribution);
  }
  loader.reportTo(problems);

  const plugins = collectAdditions(contributions, loader, config);
  const { stated, htmlCopies } = readRedirects(redirects, setup, routes, problems);
  const roots = rootRedirects(areas, table, locale);
  const isOutput = outputMatcher([...plugins.outputs.values()].flat());
  const targets: Targets = {
    ...setup,
    assets,
    folders,
    routes: new Set([
      ...routes.keys(),
      ...roots.keys(),
      ...stated.filter(({ anchor }) => !anchor).map(({ route }) => route),
    ]),
    indexes: new Set([...routes.values()].flatMap(({ path, isIndex }) => (isIndex ? path : []))),
    routeByFile: new Map(
      [...docRoutes, ...routes.values()].flatMap(({ file, path }) =>
        file ? [[originalFile(file, folders).normalize(), path]] : [],
      ),
    ),
    drafts: new Set(
      [...drafts.map(({ source }) => source.file), ...contributions.flatMap((other) => other.drafts)].map(
        (file) => originalFile(file, folders).normalize(),
      ),
    ),
    suggestions: new Suggestions(),
    isPluginFile: (path) => plugins.files.has(path) || isOutput(path),
  };

  const links = new Linker(targets, problems);
  const branches = new Map<string, SidebarItem[]>();
  addPluginSidebars(contributions, routes, docs, setup, branches);
  for (const docsArea of areas) linkSidebars(docsArea, links, locale, branches);
  const data = withPluginSiteData(
    resolveSiteData(setup, areas, links, problems),
    contributions,
    config,
    problems,
  );
  const file = (key: string, path: string | undefined) => path && links.fileInConfig(key, path).url;
  const foundFavicon = ['/favicon.svg', '/favicon.ico'].find((path) => assets.files.has(path));

  return {
    ...setup,
    data: translateSiteData(data, locale),
    labels: host.labels,
    variables: sources.variables,
    favicon: file('favicon', config.favicon ?? foundFavicon),
    socialImage: file('socialImage', config.socialImage),
    routes,
    readingOrder: areas.flatMap(sidebarEntries).flatMap(({ route }) => route ?? []),
    redirects: new Map([...roots, ...resolveRedirects(stated, links, locale.base, problems)]),
    htmlCopies:
      locale.trailingSlash === false
        ? targets.routes
        : new Set([...htmlCopies, ...docs.filter(hasHtmlSlug).map(({ route }) => route)]),
    branches,
    targets,
    plugins,
    anchorLinks: links.anchorLinks,
    problems,
  };
}
