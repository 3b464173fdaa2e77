import { withBase } from '@lectern/theme/model';
import { INDEX_FOLDER, MANIFEST_FILE } from '../../search/format.ts';
import { languageOf } from '../../search/language.ts';
import type { Files, SiteHost, SitePage } from '../../toolkit.ts';
import { algoliaRecords } from './algoliaRecords.ts';
import type { SearchOptions } from './config.ts';
import { Indexer, indexWithoutThread, PAGES_FOR_THREAD } from './Indexer.ts';
import type { IndexRequest } from './prepareIndexing.ts';
import { searchablePages } from './searchablePages.ts';
import { stopWordsOf } from './stopWordsOf.ts';

const RECORDS_FILE = '/algolia-records.json';

// The Ask AI handler reads the local index, whichever provider the readers use.
export const hasIndex = ({ algolia, endpoint }: SearchOptions) => !algolia || endpoint !== undefined;

export const searchOutputs = (search: SearchOptions) => [
  ...(hasIndex(search) ? [`/${MANIFEST_FILE}`, `/${INDEX_FOLDER}*`] : []),
  ...(search.writeRecords ? [RECORDS_FILE] : []),
];

export async function searchFiles(
  all: SitePage[],
  search: SearchOptions,
  site: SiteHost,
  started?: Indexer,
): Promise<Files> {
  const pages = searchablePages(all, site);
  const askPath = search.endpoint?.startsWith('/') ? withBase(search.endpoint, site.base) : undefined;
  const language = languageOf(site.locale.lang);
  const options = { language, stopWords: await stopWordsOf(language), synonyms: search.synonyms };
  function makeIndex(...request: IndexRequest) {
    const indexer = started ?? (pages.length < PAGES_FOR_THREAD ? undefined : new Indexer(site));
    return indexer ? indexer.index(request) : indexWithoutThread(site, request);
  }
  const files = hasIndex(search) ? await makeIndex(pages, askPath, options) : [];
  if (search.writeRecords) files.push([RECORDS_FILE, JSON.stringify(algoliaRecords(site, pages))]);
  return Object.fromEntries(files);
}
