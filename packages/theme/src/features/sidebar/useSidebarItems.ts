import { useState } from 'react';
import type { SidebarItem } from '../../model/index.ts';
import type { ThemeEnvironment } from '../../provider/context.ts';

interface Request {
  id?: string;
  status?: 'loading' | 'failed';
  items?: SidebarItem[];
}

/** The part of the sidebar that was left out of the page, fetched once. */
export function useSidebarItems(loadItems: ThemeEnvironment['loadSidebarItems']) {
  const [request, setRequest] = useState<Request>({});
  function load(id: string) {
    if (request.id === id && request.status !== 'failed') return;
    setRequest({ id, status: 'loading' });
    loadItems(id).then(
      (items) => setRequest({ id, items }),
      () => setRequest({ id, status: 'failed' }),
    );
  }
  return [request, load] as const;
}
