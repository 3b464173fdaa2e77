import type { SearchProvider } from '@lectern/theme';
import type { SiteData } from '@lectern/theme/model';
import { createLocalSearch } from './localSearch.ts';
import { readFrom } from './readFrom.ts';

export const createProvider = async (site: SiteData): Promise<SearchProvider> =>
  createLocalSearch(readFrom(site.base));
