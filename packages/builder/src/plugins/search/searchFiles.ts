import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { withBase } from '@lectern/theme/model';
import { INDEX_FOLDER, MANIFEST_FILE } from '../../search/format.ts';
import { languageOf } from '../../search/language.ts';
import type { Files, SiteHost, SitePage } from '../../toolkit.ts';
import { algoliaRecords } from './algoliaRecords.ts';
import type { SearchOptions } from './config.ts';
import type { indexFiles } from './indexFiles.ts';
import { searchablePages } from './searchablePages.ts';
import { stopWordsOf } from './stopWordsOf.ts';

const RECORDS_FILE = '/algolia-records.json';

async function indexOnThread(...workerData: Parameters<typeof indexFiles>): Promise<[string, string][]> {
  const thread = new Worker(new URL('indexThread.js', import.meta.url), { workerData });
  const [files] = await once(thread, 'message');
  return files;
}

// The Ask AI handler reads the local index, whichever provider the readers use.
const hasIndex = ({ algolia, endpoint }: SearchOptions) => !algolia || endpoint !== undefined;

export const searchOutputs = (search: SearchOptions) => [
  ...(hasIndex(search) ? [`/${MANIFEST_FILE}`, `/${INDEX_FOLDER}*`] : []),
  ...(search.writeRecords ? [RECORDS_FILE] : []),
];

export async function searchFiles(all: SitePage[], search: SearchOptions, site: SiteHost): Promise<Files> {
  const pages = searchablePages(all, site);
  const askPath = search.endpoint?.startsWith('/') ? withBase(search.endpoint, site.base) : undefined;
  const language = languageOf(site.locale.lang);
  const options = { language, stopWords: await stopWordsOf(language), synonyms: search.synonyms };
  const files = hasIndex(search) ? await indexOnThread(pages, askPath, options) : [];
  if (search.writeRecords) files.push([RECORDS_FILE, JSON.stringify(algoliaRecords(site, pages))]);
  return Object.fromEntries(files);
}
