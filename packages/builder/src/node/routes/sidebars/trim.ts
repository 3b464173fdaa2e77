import type { SidebarItem } from '@lectern/theme/model';
import { contentHash } from '../../files/hash.ts';
import type { Entry } from './types.ts';

/** A list with more rows than this is cut down to those around the current page. */
const MAX_ROWS = 120;
const WINDOW_ROWS = 60;
/** Past this many rows, categories that would start open start closed. */
const MAX_OPEN_ROWS = 300;

export function firstPage(entries: Entry[] = []): Entry | undefined {
  for (const entry of entries) {
    const found = entry.href?.startsWith('/') ? entry : firstPage(entry.items);
    if (found) return found;
  }
  return undefined;
}

function openRows(entries: Entry[]): number {
  return entries.reduce(
    (sum, { items, collapsed }) => sum + 1 + (items && !collapsed ? openRows(items) : 0),
    0,
  );
}

/**
 * Returns a function that makes one page's sidebar: the page's own branch is open, and the others are closed. So a
 * page's size does not grow with the site. Every list is added to `branches`, from which the browser fetches it when
 * the reader is about to open it.
 */
export function createTrimmer(
  name: string,
  top: Entry[],
  branches: Map<string, SidebarItem[]>,
): (trail: Entry[]) => SidebarItem[] {
  const isCrowded = openRows(top) > MAX_OPEN_ROWS;
  const lists = new Map<Entry[], { id: string; items: SidebarItem[] }>();

  function prepare(entries: Entry[], path: string): string {
    const items = entries.map((entry): SidebarItem => {
      const { label, href, className, badge, rowIcon: icon, items: children } = entry;
      if (entry.type === 'html') return { type: 'html', html: label, className };
      if (!children) return { type: 'link', label, href: href ?? '', icon, badge, className };
      const collapsed = isCrowded || (entry.collapsed ?? true);
      return {
        type: 'category',
        id: prepare(children, `${path}/${label}`),
        label,
        href,
        icon,
        badge,
        firstHref: href ? undefined : firstPage(children)?.href,
        collapsible: isCrowded || (entry.collapsible ?? true),
        collapsed,
        items: collapsed ? undefined : trim(children, []),
        className,
      };
    });
    const id = contentHash(path + JSON.stringify(items));
    lists.set(entries, { id, items });
    branches.set(id, items);
    return id;
  }

  function trim(entries: Entry[], [current, ...below]: Entry[]): SidebarItem[] {
    const { id, items } = lists.get(entries) ?? { id: '', items: [] };
    const index = current ? entries.indexOf(current) : -1;
    const start =
      items.length > MAX_ROWS
        ? Math.max(0, Math.min(index - WINDOW_ROWS / 2, items.length - WINDOW_ROWS))
        : 0;
    const end = items.length > MAX_ROWS ? start + WINDOW_ROWS : items.length;
    const rows = items.slice(start, end);
    const open = items[index];
    if (open?.type === 'category' && current?.items)
      rows[index - start] = { ...open, items: trim(current.items, below) };

    const more = (count: number, next: number): SidebarItem[] =>
      count > 0 ? [{ type: 'more', id, count, href: firstPage(entries.slice(next, next + 1))?.href }] : [];
    return [...more(start, start - 1), ...rows, ...more(items.length - end, end)];
  }

  prepare(top, name);
  return (trail) => trim(top, trail);
}
