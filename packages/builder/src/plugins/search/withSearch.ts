import { withBase, type NavbarItem, type SiteData } from '@lectern/theme/model';
import type { SiteHost } from '../../toolkit.ts';
import type { SearchOptions } from './config.ts';

function navbarItems(items: NavbarItem[], hasSearch: boolean): NavbarItem[] {
  if (!hasSearch) return items.filter(({ type }) => type !== 'search');
  return items.some(({ type }) => type === 'search') ? items : [{ type: 'search' }, ...items];
}

/** Adds the search settings to what every page shares, and gives the navbar its search item or takes it away. */
export function withSearch(
  data: SiteData,
  search: SearchOptions | false,
  route: string | false,
  site: SiteHost,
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
      pagePath: route ? site.url(route) : undefined,
      askAi: hasAskAi && { endpoint: endpoint && withBase(endpoint, site.base) },
      algolia: algolia && { ...algolia, language: site.locale.code },
    },
  };
}
