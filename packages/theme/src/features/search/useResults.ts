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

interface ResultsState {
  /** While the next results load, the last ones. */
  found?: FoundResults;
  isLoading: boolean;
  hasFailed: boolean;
  retry: () => void;
  loadMore: () => void;
}

interface ResultsOptions {
  /** How many results come at a time. */
  limit: number;
  /** How many come first, if that is more. It must be a multiple of `limit`. */
  firstLimit?: (query: string) => number | undefined;
  enoughHits?: number;
}

/** Follows a query. An answer to an earlier one that arrives late is dropped. */
export function useResults(
  engine: SearchEngine,
  text: string,
  versions: SearchVersions | undefined,
  { limit, firstLimit, enoughHits }: ResultsOptions,
): ResultsState {
  const query = text.trimStart().slice(0, MAX_QUERY_LENGTH);
  const firstRequest = () => ({ query, versions, offset: 0, limit: firstLimit?.(query.trim()) ?? limit });
  const [request, setRequest] = useState(firstRequest);
  const [outcome, setOutcome] = useState<{ request: object; found?: FoundResults; hasFailed?: boolean }>();
  if (request.query !== query || request.versions !== versions) setRequest(firstRequest());
  if (!query && outcome) setOutcome(undefined);

  useEffect(() => {
    if (!request.query) return;
    let isCurrent = true;
    const asked = { ...request, enoughHits };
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
      () => {
        if (!isCurrent) return;
        // When further results fail, those that the reader has stay.
        setOutcome((last) => ({
          request,
          found: request.offset > 0 ? last?.found : undefined,
          hasFailed: true,
        }));
      },
    );
    return () => void (isCurrent = false);
  }, [engine, request, enoughHits]);

  const isLoading = query !== '' && outcome?.request !== request;
  const hasFailed = !isLoading && outcome?.hasFailed === true;
  return {
    found: outcome?.found,
    isLoading,
    hasFailed,
    retry: () => setRequest({ ...request }),
    loadMore: () =>
      isLoading || hasFailed || setRequest({ ...request, offset: request.offset + request.limit, limit }),
  };
}
