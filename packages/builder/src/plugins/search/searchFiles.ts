import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { withBase } from '@lectern/theme/model';
import { INDEX_FOLDER, MANIFEST_FILE } from '../../search/format.ts';
import type { Site } from '../../node/routes/loadSite.ts';
import type { LoadedPage } from '../../node/routes/route.ts';
import { algoliaRecords } from './algoliaRecords.ts';
import type { indexFiles } from './indexFiles.ts';
import { searchablePages } from './searchablePages.ts';

const RECORDS_FILE = '/algolia-records.json';

async function indexOnThread(...workerData: Parameters<typeof indexFiles>): Promise<[string, string][]> {
  const thread = new Worker(new URL('indexThread.js', import.meta.url), { workerData });
  const [files] = await once(thread, 'message');
  return files;
}

export const searchFiles = {
  owns: (path: string) =>
    path === `/${MANIFEST_FILE}` || path === RECORDS_FILE || path.startsWith(`/${INDEX_FOLDER}`),
  async make(site: Site, loaded: ReadonlyMap<string, LoadedPage>): Promise<[string, string][]> {
    const { search, base } = site.config;
    if (!search) return [];
    const pages = searchablePages(site, loaded);
    const askPath = search.endpoint?.startsWith('/') ? withBase(search.endpoint, base) : undefined;
    // The Ask AI handler reads the local index, whichever provider the readers use.
    const files = !search.algolia || search.endpoint ? await indexOnThread(pages, askPath) : [];
    if (search.writeRecords) files.push([RECORDS_FILE, JSON.stringify(algoliaRecords(site, pages))]);
    return files;
  },
};
