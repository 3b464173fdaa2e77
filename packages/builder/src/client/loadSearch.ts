import type { SearchProvider } from '@lectern/theme';
import type { SiteData } from '@lectern/theme/model';

/** Imports the module that a plugin names as its `searchProvider`. */
export type ImportProvider = () => Promise<{ createProvider(site: SiteData): Promise<SearchProvider> }>;

/** Gives a function that loads the site's search when it is first called. */
export function searchLoader(site: SiteData, importProvider: ImportProvider): () => Promise<SearchProvider> {
  let provider: SearchProvider | undefined;
  return async () => (provider ??= await (await importProvider()).createProvider(site));
}
