import { indexFiles, type IndexOptions } from './indexFiles.ts';
import { KnownTerms } from './KnownTerms.ts';
import type { SearchablePage } from './searchablePages.ts';

export type IndexRequest = [pages: SearchablePage[], askPath: string | undefined, options: IndexOptions];

/** Reads the cache, and returns a function that makes the files of one index. */
export function prepareIndexing(
  cacheFile: string | undefined,
): (request: IndexRequest) => [string, string][] {
  const knownTerms = cacheFile === undefined ? undefined : new KnownTerms(cacheFile);
  return ([pages, askPath, options]) => {
    const files = indexFiles(pages, askPath, { ...options, knownTerms });
    knownTerms?.save();
    return files;
  };
}
