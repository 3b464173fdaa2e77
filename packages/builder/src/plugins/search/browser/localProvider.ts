import type { SearchProvider } from '@lectern/theme';
import type { SiteData } from '@lectern/theme/model';
import { createLocalSearch } from '../../../search/localSearch.ts';
import { readFrom } from '../../../search/readFrom.ts';

export const createProvider = async (site: SiteData): Promise<SearchProvider> =>
  createLocalSearch(readFrom(site.base));
