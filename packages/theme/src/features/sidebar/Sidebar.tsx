import { clsx } from 'clsx';
import { useEffect, useRef } from 'react';
import type { SidebarItem } from '../../model/index.ts';
import { revealCurrent } from '../../primitives/revealCurrent.ts';
import { useEnvironment, useThemeLocation } from '../../provider/context.ts';
import { useHydrated } from '../../provider/useHydrated.ts';
import * as styles from './Sidebar.css.ts';
import { SidebarList } from './SidebarList.tsx';
import { useCurrentSection } from './useCurrentSection.ts';

export interface SidebarProps {
  /** The rows. A category without `items` loads them through the provider's `loadSidebarItems`. */
  items: SidebarItem[];
  /** Give the sidebar a height and let it scroll, and it keeps the current page in view. */
  className?: string;
  /** An anchor. Without JavaScript, the menu button leads to it. */
  id?: string;
}

/** The tree of a docs area's pages. */
export function Sidebar({ items, className, id }: SidebarProps) {
  const environment = useEnvironment();
  const { pathname } = useThemeLocation();
  const hydrated = useHydrated();
  const section = useCurrentSection(items, pathname);
  const ref = useRef<HTMLElement>(null);
  const hasRevealed = useRef(false);

  useEffect(() => {
    // A reader who scrolled the sidebar before React arrived keeps their place.
    if (hasRevealed.current || !ref.current?.scrollTop) revealCurrent(ref.current);
    hasRevealed.current = true;
  }, [pathname, section]);

  return (
    <nav
      ref={ref}
      id={id}
      className={clsx('lectern-sidebar', styles.tree, className)}
      aria-label={environment.labels.sidebar}
    >
      <SidebarList items={items} scope={{ ...environment, pathname, hydrated, section }} />
    </nav>
  );
}
