import type { AlgoliaOptions } from '../../model/index.ts';

/** Clears what DocSearch keeps of a reader's searches and conversations. It goes to `localStorage` itself. */
export function forgetSearches({ appId, indexName }: AlgoliaOptions): void {
  for (const key of [
    `RECENT_SEARCHES__${indexName}`,
    `FAVORITE_SEARCHES__${indexName}`,
    `ASKAI_CONVERSATIONS__${appId}`,
  ])
    localStorage.removeItem(`__DOCSEARCH_${key}`);
}
