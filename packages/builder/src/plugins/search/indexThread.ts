import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { indexFiles, type IndexOptions } from './indexFiles.ts';
import { KnownTerms } from './KnownTerms.ts';
import type { SearchablePage } from './searchablePages.ts';

export type IndexRequest = [pages: SearchablePage[], askPath: string | undefined, options: IndexOptions];

const cacheFile: string | undefined = workerData;
const knownTerms = cacheFile === undefined ? undefined : new KnownTerms(cacheFile);
if (parentPort) {
  const [[pages, askPath, options]] = (await once(parentPort, 'message')) as [IndexRequest];
  parentPort.postMessage(indexFiles(pages, askPath, { ...options, knownTerms }));
  knownTerms?.save();
}
