import type { DocSearchTransformClient } from '@docsearch/react';
import type { LiteClient } from 'algoliasearch/lite';
import { useCallback, useRef, useState } from 'react';

/**
 * DocSearch never shows its error screen, and its count of hits grows with each key. So its queries go through
 * here, which keeps the outcome of the latest and gives DocSearch an empty answer in place of an error.
 */
export function useWatchedClient(client: LiteClient, indexName: string) {
  const [outcome, setOutcome] = useState({ query: '', total: 0, hasFailed: false });
  const latest = useRef(0);

  const transformSearchClient = useCallback(
    (): DocSearchTransformClient => ({
      ...client,
      async search<Hit>(...[parameters, options]: Parameters<LiteClient['search']>) {
        const [first] = Array.isArray(parameters) ? [] : parameters.requests;
        const query = first?.indexName === indexName && 'query' in first ? first.query : undefined;
        if (query === undefined) return client.search<Hit>(parameters, options);
        const turn = ++latest.current;
        const response = await client.search<Hit>(parameters, options).catch(() => undefined);
        const result = response?.results[0];
        const total = (result && 'nbHits' in result && result.nbHits) || 0;
        if (turn === latest.current) setOutcome({ query, total, hasFailed: !response });
        return response ?? { results: [{ hits: [], query, params: '' }] };
      },
    }),
    [client, indexName],
  );
  return {
    ...outcome,
    transformSearchClient,
    reset: () => setOutcome({ query: '', total: 0, hasFailed: false }),
  };
}
