import { useState } from 'react';
import { holdsPage, type SidebarCategory } from '../../model/index.ts';

/** Whether a branch is open: as the reader left it, or because the reader has gone to a page inside it. */
export function useBranchState(item: SidebarCategory, pathname: string) {
  const current = holdsPage(item, pathname) ? pathname : '';
  const [state, setState] = useState(() => {
    const open = !item.collapsible || !item.collapsed || current !== '';
    return { open, everOpen: open, animated: false, pathname: current, lastItems: item.items };
  });
  // The next page leaves this branch's items out, yet the reader still has it open.
  if (item.items && item.items !== state.lastItems) setState((old) => ({ ...old, lastItems: item.items }));
  if (current !== state.pathname)
    setState((old) => ({
      ...old,
      pathname: current,
      ...(current && !old.open && { open: true, everOpen: true, animated: false }),
    }));
  const setOpen = (open: boolean) => setState((old) => ({ ...old, open, everOpen: true, animated: true }));
  return [state, setOpen] as const;
}
