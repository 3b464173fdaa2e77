import { useEffect, useEffectEvent, useState } from 'react';
import { MAX_QUERY_LENGTH, type SearchVersions } from '../../model/index.ts';
import { useEnvironment, useThemeLocation } from '../../provider/context.ts';
import { readSearchQueryString, searchQueryString } from './searchAddress.ts';
import { useSearchVersions } from './useSearchVersions.ts';

/** How long typing pauses, in ms, before the address follows. Each change of address counts as a page view. */
const ADDRESS_DELAY = 400;

/** The search page's query and versions. They follow the address, and the address follows them. */
export function useQueryInUrl() {
  const { site, navigate } = useEnvironment();
  const { pathname, search = '' } = useThemeLocation();
  const [state, setState] = useState({
    ...readSearchQueryString(search),
    seen: search,
    written: search,
    isEdited: false,
  });
  // The reader may have typed more since this page wrote the address, so only a change from outside resets the query.
  if (search !== state.seen)
    setState({
      ...state,
      seen: search,
      written: search,
      ...(search !== state.written && { ...readSearchQueryString(search), isEdited: false }),
    });
  const versions = useSearchVersions(undefined, state.versions);
  const query = state.query.slice(0, MAX_QUERY_LENGTH);
  const wanted = searchQueryString(site, query.trim(), versions);
  const isBehind = state.isEdited && wanted !== state.written;

  function writeAddress() {
    if (!isBehind) return;
    setState((last) => ({ ...last, written: wanted }));
    navigate(pathname + wanted, { replace: true });
  }

  const writeLater = useEffectEvent(writeAddress);
  useEffect(() => {
    const timer = isBehind ? setTimeout(() => writeLater(), ADDRESS_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [isBehind, wanted]);

  const edit = (change: { query: string } | { versions: SearchVersions }) =>
    setState((last) => ({ ...last, ...change, isEdited: true }));
  return { query, versions, edit, writeAddress };
}
