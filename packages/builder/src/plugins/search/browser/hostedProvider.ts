import '@lectern/theme/algolia.css';
import type { SearchProvider } from '@lectern/theme';
import { createAlgoliaSearch } from '@lectern/theme/algolia';
import type { SiteData } from '@lectern/theme/model';

export function createProvider({ search }: SiteData): Promise<SearchProvider> {
  if (!search?.algolia) throw new Error('The site has no Algolia settings.');
  return createAlgoliaSearch(search.algolia);
}
