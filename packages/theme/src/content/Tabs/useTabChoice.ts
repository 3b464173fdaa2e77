import { useEffect, useState } from 'react';
import { TAB_CHOICE_PREFIX } from '../../model/tabChoices.ts';
import { useThemeLocation } from '../../provider/context.ts';
import { useStoredValue } from '../../provider/useStoredValue.ts';

interface TabChoice {
  chosen: string | undefined;
  show: (value: string) => void;
  /** Shows a tab, and records it for the group and in the address. */
  choose: (value: string) => void;
}

/** The latest choice among `values`, whether made here, elsewhere in the group, or in the address. */
export function useTabChoice(values: string[], groupId?: string, queryKey?: string): TabChoice {
  const [chosen, show] = useState<string>();
  const [stored, store] = useStoredValue(TAB_CHOICE_PREFIX + (groupId ?? ''));
  const offered = (value: string | null) => values.find((candidate) => candidate === value);

  // A group's choice that these tabs do not offer leaves them as they are.
  const preferred = groupId ? offered(stored) : undefined;
  const [followed, setFollowed] = useState<string>();
  if (preferred !== followed) {
    setFollowed(preferred);
    if (preferred !== undefined) show(preferred);
  }

  // In an effect, because the HTML was rendered without a query.
  const { search } = useThemeLocation();
  const requested = queryKey ? offered(new URLSearchParams(search).get(queryKey)) : undefined;
  useEffect(() => {
    if (requested === undefined) return;
    // oxlint-disable-next-line react/set-state-in-effect
    show(requested);
    if (groupId) store(requested);
  }, [requested, groupId, store]);

  function choose(value: string) {
    show(value);
    if (groupId) store(value);
    if (!queryKey) return;
    // Not a navigation: nothing should load, scroll or count as a page view.
    const url = new URL(location.href);
    url.searchParams.set(queryKey, value);
    history.replaceState(history.state, '', url);
  }

  return { chosen: offered(chosen ?? null), show, choose };
}
