import { useRef, useState } from 'react';
import type { SearchEngine, SearchResult, SearchVersions } from '../../model/index.ts';
import { useResults, type FoundResults } from './useResults.ts';

const PAGES_SHOWN = 6;
/** More than the dialog has room for on most screens. */
const FIRST_ROWS = 9;

/** Most key presses are followed by another, so results that are out of view load only when `loadRest` is called. */
export function useDialogResults(engine: SearchEngine, text: string, versions: SearchVersions | undefined) {
  const { found, isLoading, hasFailed, retry } = useResults(engine, text, versions, {
    limit: PAGES_SHOWN,
    enoughHits: FIRST_ROWS,
  });
  const [whole, setWhole] = useState<{ of: FoundResults; results: SearchResult[] }>();
  const askedFor = useRef<FoundResults>(undefined);

  function loadRest() {
    if (!found || isLoading || askedFor.current === found) return;
    if (found.results.length >= Math.min(found.total, PAGES_SHOWN)) return;
    askedFor.current = found;
    engine.search({ ...found.asked, enoughHits: undefined }).then(
      ({ results }) => askedFor.current === found && setWhole({ of: found, results }),
      // The first rows are still of use, and the reader's next move asks again.
      () => askedFor.current === found && (askedFor.current = undefined),
    );
  }

  const results = (whole && whole.of === found ? whole : found)?.results;
  return { found, results, isLoading, hasFailed, retry, loadRest };
}
