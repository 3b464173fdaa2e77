import { useEffect, useState } from 'react';
import {
  MAX_QUERY_LENGTH,
  type SearchEngine,
  type SearchRequest,
  type SearchResults,
  type SearchVersions,
} from '../../model/index.ts';

export interface FoundResults extends SearchResults {
  query: string;
  /** What the engine was asked. */
  asked: SearchRequest;
}

export interface ResultsState {
  /** While the next results load, the last ones. */
  found?: FoundResults;
  isLoading: boolean;
  hasFailed: boolean;
  retry: () => void;
  loadMore: () => void;
}

/** Follows a query. An answer to an earlier one that arrives late is dropped. */
export function useResults(
  engine: SearchEngine,
  text: string,
  versions: SearchVersions | undefined,
  limit: number,
  enoughHits?: number,
): ResultsState {
  const query = text.trimStart().slice(0, MAX_QUERY_LENGTH);
  const [request, setRequest] = useState({ query, versions, offset: 0 });
  const [outcome, setOutcome] = useState<{ request: object; found?: FoundResults }>();
  if (request.query !== query || request.versions !== versions) setRequest({ query, versions, offset: 0 });
  if (!query && outcome) setOutcome(undefined);

  useEffect(() => {
    if (!request.query) return;
    let isCurrent = true;
    const asked = { ...request, limit, enoughHits };
    engine.search(asked).then(
      ({ results, ...rest }) => {
        if (!isCurrent) return;
        setOutcome((last) => {
          const earlier = last?.found?.results.slice(0, request.offset) ?? [];
          return {
            request,
            found: { ...rest, results: [...earlier, ...results], query: request.query.trim(), asked },
          };
        });
      },
      () => isCurrent && setOutcome({ request }),
    );
    return () => void (isCurrent = false);
  }, [engine, request, limit, enoughHits]);

  const isLoading = query !== '' && outcome?.request !== request;
  return {
    found: outcome?.found,
    isLoading,
    hasFailed: !isLoading && outcome !== undefined && !outcome.found,
    retry: () => setRequest({ ...request, offset: 0 }),
    loadMore: () => isLoading || setRequest({ ...request, offset: request.offset + limit }),
  };
}
