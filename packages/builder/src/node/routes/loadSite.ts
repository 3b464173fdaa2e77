import { join } from 'node:path';
import { defaultLabels, type Labels, type SidebarItem, type SiteData } from '@lectern/theme/model';
import type { RedirectRule } from '../../client/protocol.ts';
import type { Config } from '../config/loadConfig.ts';
import { readSource, type Source } from '../content/readSource.ts';
import { createVariableTable, type VariableTable } from '../content/variables.ts';
import { Assets } from '../links/assets.ts';
import { Linker, type AnchorLink, type Targets } from '../links/linker.ts';
import { addPlugins } from './plugins/addPlugins.ts';
import { displayPath, type Problem } from '../model/problem.ts';
import { searchRoute, withSearch } from '../../plugins/search/siteSearch.ts';
import { categoryRoute, docRoute } from './docRoutes.ts';
import { linkSidebars, loadDocsArea, mainRoute, type DocsArea } from './docsArea.ts';
import { readRedirects, resolveRedirects } from './redirects.ts';
import type { LoadedPage, Route } from './route.ts';
import { scanDocs } from './scanDocs.ts';
import { allEntries } from './sidebars/navigation.ts';
import { resolveSiteData } from './siteData.ts';
import { collectTags } from './tags.ts';
import { translateSiteData } from './translateSiteData.ts';
import { urlOf } from '../model/urls.ts';

/** All that is known of a site before any page is compiled. */
export interface Site {
  config: Config;
  data: SiteData;
  labels: Labels;
  variables: VariableTable;
  favicon?: string;
  socialImage?: string;
  routes: Map<string, Route>;
  /** The routes that sidebars list, in their order. */
  readingOrder: string[];
  redirects: Map<string, RedirectRule>;
  /** The sidebar branches that pages leave out, by id. */
  branches: Map<string, SidebarItem[]>;
  targets: Targets;
  /** Those of the config and the sidebars. Each page has its own. */
  anchorLinks: AnchorLink[];
  problems: Problem[];
}

/** `sources` holds pages that were read before and have not changed. Those read now are added to it. */
export async function loadSite(config: Config, sources = new Map<string, Source>()): Promise<Site> {
  const { base, root } = config;
  const problems: Problem[] = [...config.notices];
  const variables = createVariableTable(config.variables);
  const labels = { ...defaultLabels, ...config.labels };
  const assets = new Assets(config, problems);

  function read(file: string): Source {
    const source = sources.get(file) ?? readSource(file, variables);
    sources.set(file, source);
    return source;
  }

  const scanned = config.areas.flatMap((area) => scanDocs(area, config, read, variables, problems));
  const drafts = new Set(config.dev ? [] : scanned.filter(({ source }) => source.frontMatter.draft));
  const docs = scanned.filter((doc) => !drafts.has(doc));
  const tags = collectTags(docs, config, labels);

  const routes = new Map<string, Route>();
  const otherLocales = config.localeFolder ? [] : config.locales.slice(1);
  function addRoute(route: Route) {
    const locale = otherLocales.find(({ code }) => route.path.startsWith(`/${code}/`));
    if (locale)
      problems.push({
        ...route.place,
        message: `The route ${route.path} lies where the locale "${locale.code}" is served. Move the page.`,
      });
    const other = routes.get(route.path)?.place.file ?? assets.files.get(`${route.path}index.html`);
    if (other === undefined) routes.set(route.path, route);
    else {
      const message = `This and ${displayPath(other, root)} both have the route ${route.path}. Rename one, or give it another "slug".`;
      problems.push({ ...route.place, message });
    }
  }

  const areas: DocsArea[] = [];
  for (const area of config.areas) {
    const own = docs.filter((doc) => doc.area === area);
    if (own.length === 0 && !area.isStandalone)
      problems.push({
        file: area.folder,
        line: 1,
        message: 'This folder has no pages. Add a .md or .mdx file that is not a draft.',
      });
    const docsArea = await loadDocsArea(
      area,
      own,
      [...drafts].filter((doc) => doc.area === area),
      config.translate,
      problems,
    );
    if (!area.isStandalone) areas.push(docsArea);
    for (const doc of own) addRoute(docRoute(doc, docsArea, tags.linksByDoc.get(doc), config, variables));
    for (const entry of allEntries([...docsArea.sidebars.values()].flat())) {
      if (entry.generated && entry.route) addRoute(categoryRoute(entry.route, entry, docsArea));
    }
  }
  for (const docsArea of areas) docsArea.versions = areas.filter(({ area }) => area.id === docsArea.area.id);
  tags.routes.forEach(addRoute);
  const plugins = await addPlugins(config, { docs, routes, addRoute, problems });

  const stated = readRedirects(config, routes, problems);
  const starts = startRedirects(
    areas,
    (route) => routes.has(route) || assets.files.has(`${route}index.html`),
    base,
  );
  const search = searchRoute(
    config,
    labels,
    (path) =>
      routes.has(path) ||
      starts.has(path) ||
      assets.files.has(`${path}index.html`) ||
      stated.some(({ route }) => route === path),
  );
  if (search) addRoute(search);
  const targets: Targets = {
    config,
    assets,
    plugins,
    routes: new Set([
      ...routes.keys(),
      ...starts.keys(),
      ...stated.filter(({ anchor }) => !anchor).map(({ route }) => route),
    ]),
    routeByFile: new Map(
      docs.map(({ area, relativeFile, route }) => [join(area.folder, relativeFile).normalize(), route]),
    ),
    drafts: new Set([...drafts].map(({ source }) => source.file)),
  };

  const links = new Linker(targets, problems);
  const branches = new Map(plugins.branches);
  for (const docsArea of areas) linkSidebars(docsArea, links, base, branches);
  const file = (key: string, path: string | undefined) =>
    path && links.file(path, config.placeOf(key, path)).url;
  const foundFavicon = ['/favicon.svg', '/favicon.ico'].find((path) => assets.files.has(path));
  return {
    config,
    data: translateSiteData(
      { ...withSearch(resolveSiteData(config, areas, links, problems), config, search), i18n: config.i18n },
      config.translate,
    ),
    labels,
    variables,
    favicon: file('favicon', config.favicon ?? foundFavicon),
    socialImage: file('socialImage', config.socialImage),
    routes,
    readingOrder: allEntries(areas.flatMap(({ sidebars }) => [...sidebars.values()].flat())).flatMap(
      ({ route }) => route ?? [],
    ),
    redirects: new Map([...starts, ...resolveRedirects(stated, links, base, problems)]),
    branches,
    targets,
    anchorLinks: links.anchorLinks,
    problems,
  };
}

/** Where the site or an area has no index page, its root leads to its first page. */
function startRedirects(
  areas: DocsArea[],
  isTaken: (route: string) => boolean,
  base: string,
): Map<string, RedirectRule> {
  const rules = new Map<string, RedirectRule>();
  const starts = [
    ...areas.map((docsArea) => [docsArea.area.route, docsArea] as const),
    ['/', areas.find(({ area }) => area.version.isLast)] as const,
  ];
  for (const [route, docsArea] of starts) {
    const first = docsArea && mainRoute(docsArea);
    if (first !== undefined && !isTaken(route) && !rules.has(route))
      rules.set(route, { to: urlOf(first, base), isTemporary: true });
  }
  return rules;
}

/** The anchors that links into a route may use, those that redirect included. Undefined where they are not known. */
export function anchorsOf(
  site: Site,
  route: string,
  loaded: LoadedPage | undefined,
): ReadonlySet<string> | undefined {
  const moved = site.redirects.get(route)?.anchors;
  return moved && loaded?.anchors ? new Set([...loaded.anchors, ...Object.keys(moved)]) : loaded?.anchors;
}
