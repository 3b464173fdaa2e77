import { withBase } from '@lectern/theme/model';
import { INDEX_FOLDER, MANIFEST_FILE } from '../../client/search/format.ts';
import type { Site } from '../routes/loadSite.ts';
import type { LoadedPage } from '../routes/route.ts';
import { algoliaRecords } from './algoliaRecords.ts';
import { indexFiles } from './indexFiles.ts';
import { searchablePages } from './searchablePages.ts';

const RECORDS_FILE = '/algolia-records.json';

export const searchFiles = {
  owns: (path: string) =>
    path === `/${MANIFEST_FILE}` || path === RECORDS_FILE || path.startsWith(`/${INDEX_FOLDER}`),
  *make(site: Site, loaded: ReadonlyMap<string, LoadedPage>): Generator<[string, string]> {
    const { search, lang, base } = site.config;
    if (!search) return;
    const pages = searchablePages(site, loaded);
    const askPath = search.endpoint?.startsWith('/') ? withBase(search.endpoint, base) : undefined;
    // The Ask AI handler reads the local index, whichever provider the readers use.
    if (!search.algolia || search.endpoint) yield* indexFiles(pages, { lang, askPath });
    if (search.writeRecords) yield [RECORDS_FILE, JSON.stringify(algoliaRecords(site, pages))];
  },
};
