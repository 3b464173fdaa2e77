import type { SearchProvider } from '@lectern/theme';
import type { SiteData } from '@lectern/theme/model';
import { createLocalSearch } from '../../../search/localSearch.ts';
import { quoteDocs } from '../../../search/quoteDocs.ts';
import { readFrom } from '../../../search/readFrom.ts';

export async function createProvider(site: SiteData): Promise<SearchProvider> {
  const engine = createLocalSearch(readFrom(site.base));
  return { ...engine, quote: (request) => quoteDocs(engine, readFrom(''), request) };
}
