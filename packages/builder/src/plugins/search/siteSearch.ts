import { withBase, type Labels, type NavbarItem, type SiteData } from '@lectern/theme/model';
import type { Config } from '../../node/config/loadConfig.ts';
import type { Route } from '../../node/routes/route.ts';
import { urlOf } from '../../node/model/urls.ts';

/** The page of all results. Where the site has something of its own at the path, it moves to `…-results/`. */
export function searchRoute(
  config: Config,
  labels: Labels,
  isTaken: (route: string) => boolean,
): Route | undefined {
  let path = config.search && config.search.searchPagePath;
  if (!path) return undefined;
  while (isTaken(path)) path = `${path.slice(0, -1)}-results/`;
  return {
    path,
    place: config.placeOf('search'),
    load: () => ({ page: { kind: 'search', title: labels.searchDocumentation }, unlisted: true }),
  };
}

function navbarItems(items: NavbarItem[], hasSearch: boolean): NavbarItem[] {
  if (!hasSearch) return items.filter(({ type }) => type !== 'search');
  return items.some(({ type }) => type === 'search') ? items : [{ type: 'search' }, ...items];
}

/** Adds the search settings to what every page shares, and gives the navbar its search item or takes it away. */
export function withSearch(
  data: SiteData,
  { search, base, lang }: Config,
  route: Route | undefined,
): SiteData {
  const navbar = { ...data.navbar, items: navbarItems(data.navbar?.items ?? [], Boolean(search)) };
  if (!search) return { ...data, navbar };
  const { placeholder, contextualSearch, missingResultsUrl, hasAskAi, endpoint, algolia } = search;
  return {
    ...data,
    navbar,
    search: {
      placeholder,
      contextualSearch,
      missingResultsUrl,
      pagePath: route && urlOf(route.path, base),
      askAi: hasAskAi && { endpoint: endpoint && withBase(endpoint, base) },
      algolia: algolia && { ...algolia, language: lang },
    },
  };
}
