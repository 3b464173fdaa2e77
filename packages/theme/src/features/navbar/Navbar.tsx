import { clsx } from 'clsx';
import type { DocsPlace, Sidebar } from '../../model/index.ts';
import { resolveNavbarItem } from '../../model/navbarEntries.ts';
import { useEnvironment, useThemeLocation } from '../../provider/context.ts';
import { ColorModeToggle } from '../colorMode/ColorModeToggle.tsx';
import { MobileMenu } from '../mobileMenu/MobileMenu.tsx';
import { BarEntry } from './BarEntry.tsx';
import { Brand } from './Brand.tsx';
import * as styles from './Navbar.css.ts';

export interface NavbarProps {
  /** The page's sidebar. It decides which docs item is active, and is the mobile menu's docs menu. */
  sidebar?: Sidebar;
  /** Where the page lies among the site's docs. */
  docs?: DocsPlace;
}

/** The bar at the top of every page, drawn from the site's `navbar`. */
export function Navbar({ sidebar, docs }: NavbarProps) {
  const { site, labels } = useEnvironment();
  const { pathname } = useThemeLocation();
  const scope = { site, pathname, docs, sidebarName: sidebar?.name };
  const entriesAt = (position: 'left' | 'right') =>
    (site.navbar?.items ?? [])
      .filter((item) => (item.position ?? (item.type === 'search' ? 'right' : 'left')) === position)
      .flatMap((item) => resolveNavbarItem(item, scope) ?? []);
  const [start, end] = [entriesAt('left'), entriesAt('right')];

  return (
    <header className={clsx('lectern-navbar', styles.navbar)}>
      <nav className={styles.bar} aria-label={labels.navbar}>
        <MobileMenu entries={[...start, ...end]} sidebar={sidebar} />
        <Brand />
        <div className={styles.start}>
          {start.map((entry, index) => (
            <BarEntry key={index} entry={entry} />
          ))}
        </div>
        <div className={styles.end}>
          {end.map((entry, index) => (
            <BarEntry key={index} entry={entry} />
          ))}
          <ColorModeToggle />
        </div>
      </nav>
    </header>
  );
}
