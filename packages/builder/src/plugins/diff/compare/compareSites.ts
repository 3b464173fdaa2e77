import { relative } from 'node:path';
import { decodePath } from '@lectern/theme/model';
import type { BuiltSite, LostLink } from '../../../toolkit.ts';
import type { Build } from '../builds/Build.ts';
import { compareApis } from './compareApis.ts';
import { compareNavigation } from './compareNavigation.ts';
import { comparePages, groupPages, type PageView } from './comparePages.ts';
import { compareTheme } from './compareTheme.ts';
import type { ApiChange, Comparison, Lost, PageChange } from './comparison.ts';

interface Sides {
  before: Build;
  after: Build;
  /** The build that `after` reads. */
  site: BuiltSite;
  root: string;
}

function worksInOtherLocale({ route, anchor, from }: LostLink, site: BuiltSite): boolean {
  if (from === undefined) return false;
  const [path, anchors] = anchor === undefined ? [from, []] : [from.slice(0, -anchor.length - 1), [anchor]];
  return site.locales
    .map(({ base }) => decodePath(base) + path.slice(1))
    .some((other) => other !== route && site.findLost({ route: other, anchors }).length === 0);
}

export async function compareSites(
  { before, after, site, root }: Sides,
  show: (page: PageView) => string,
): Promise<Omit<Comparison, 'against'>> {
  const { changed, moves, atRisk, ...pages } = comparePages(before, after, show);
  const folders = site.locales.map(({ folder }) => folder);
  const apis = (await compareApis(before, after, moves, site)).map((api): ApiChange & typeof api => ({
    ...api,
    pages: [],
  }));
  const isReference = (route: string, api: string) =>
    api !== '/' && folders.some((folder) => route.startsWith(folder + api.slice(folders[0]?.length)));
  const innermostFirst = apis.toSorted((a, b) => b.route.length - a.route.length);
  const others: PageChange[] = [];
  for (const page of changed) {
    const api = innermostFirst.find(({ route }) => isReference(page.route, route));
    (api ? api.pages : others).push(page);
  }

  const withBase = (route: string) => after.base + route.slice(1);
  const lost: Lost[] = atRisk
    .flatMap(({ route, movedTo, ...old }) =>
      site.findLost({ ...old, route: withBase(route), movedTo: movedTo && withBase(movedTo) }),
    )
    .map((link) => ({ ...link, worksInOtherLocale: worksInOtherLocale(link, site) }));
  const notices: string[] = [];
  if (before.base !== after.base) {
    lost.unshift({ route: before.base });
    notices.push(
      `The base changed from ${before.base} to ${after.base}, so the host must redirect every old URL. Pages are compared by their routes below the base.`,
    );
  }
  return {
    ...pages,
    siteTitle: site.locales[0]?.title ?? '',
    notices,
    changed: groupPages(others),
    apis,
    site: compareNavigation(before, after, moves, folders),
    theme: compareTheme(before, after, folders[0] ?? ''),
    lost,
    redirectsPlace: site.redirectsPlace,
    brokenLinks: site.warnings
      .filter(({ kind }) => kind === 'brokenLink')
      .map(({ file, line, message }) => `${relative(root, file)}:${line}: ${message}`),
  };
}
