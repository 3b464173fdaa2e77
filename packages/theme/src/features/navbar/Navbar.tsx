import { clsx } from 'clsx';
import { useRef, useState } from 'react';
import { resolveNavbarItem, type DocsPlace, type Sidebar } from '../../model/index.ts';
import { preferNarrowerLink } from '../../model/navbarDocsEntries.ts';
import type { NavbarEntry } from '../../model/navbarEntries.ts';
import { useEnvironment, useThemeLocation } from '../../provider/context.ts';
import { overridable } from '../../provider/overridable.tsx';
import { ColorModeToggle } from '../colorMode/ColorModeToggle.tsx';
import { MobileMenu } from '../mobileMenu/MobileMenu.tsx';
import { usePreferredVersions } from '../versions/usePreferredVersion.ts';
import { BarEntry } from './BarEntry.tsx';
import * as styles from './Navbar.css.ts';
import { NavbarBrand } from './NavbarBrand.tsx';
import { useEarlyPress } from './useEarlyPress.ts';
import { useFoldCount } from './useFoldCount.ts';
import { useHiddenOnScroll } from './useHiddenOnScroll.ts';

export interface NavbarProps {
  /** The page's sidebar. It decides which docs item is active, and is the mobile menu's docs menu. */
  sidebar?: Sidebar;
  /** Where the page lies among the site's docs. */
  docs?: DocsPlace;
}

const BrandPart = overridable('NavbarBrand', NavbarBrand);
const ColorModeTogglePart = overridable('ColorModeToggle', ColorModeToggle);

function useEntries({ sidebar, docs }: NavbarProps) {
  const { site, navbarItemTypes = {} } = useEnvironment();
  const { pathname } = useThemeLocation();
  const preferredVersions = usePreferredVersions();
  const customTypes = Object.keys(navbarItemTypes);
  const scope = { site, pathname, docs, sidebarName: sidebar?.name, preferredVersions, customTypes };
  const items = site.navbar?.items ?? [];
  const entries = items.map((item) => resolveNavbarItem(item, scope));
  const sides = items.map((item) => item.position ?? (item.type === 'search' ? 'right' : 'left'));
  const at = (side: 'left' | 'right') =>
    entries.filter((_, index) => sides[index] === side).map((entry) => preferNarrowerLink(entry, entries));
  return { start: at('left'), end: at('right') };
}

const canFold = (entry: NavbarEntry) => entry.kind !== 'search' && !(entry.kind === 'link' && entry.variant);

/** The bar at the top of every page, drawn from the site's `navbar`. What does not fit moves into a menu. */
export function Navbar(props: NavbarProps) {
  const { site, labels } = useEnvironment();
  const { start, end } = useEntries(props);
  const hidden = useHiddenOnScroll(site.navbar?.hideOnScroll);
  const startGroup = useRef<HTMLDivElement>(null);
  useEarlyPress();

  // From the middle of the bar outwards, a side at a time, so that the first item is the last to go.
  const [first, ...rest] = start.filter(canFold);
  const foldOrder = [...rest.toReversed(), ...end.filter(canFold), ...(first ? [first] : [])];
  const count = useFoldCount(startGroup, foldOrder.length);
  // Measuring starts from nothing folded each time, and an open menu has to outlive that.
  const [everFolded, setEverFolded] = useState(false);
  if (count > 0 && !everFolded) setEverFolded(true);
  const folded = [...start, ...end].filter((entry) => foldOrder.slice(0, count).includes(entry));
  const draw = (entry: NavbarEntry, index: number) => (
    <BarEntry key={index} entry={entry} folded={folded.includes(entry)} docs={props.docs} />
  );
  const active = folded.some((entry) => 'active' in entry && entry.active);

  return (
    <header
      className={clsx('lectern-navbar', styles.navbar)}
      data-theme={site.navbar?.style === 'dark' ? 'dark' : undefined}
      data-hidden={hidden ? '' : undefined}
    >
      <nav className={styles.bar} aria-label={labels.navbar}>
        <MobileMenu entries={[...start, ...end]} sidebar={props.sidebar} />
        <BrandPart />
        <div ref={startGroup} className={styles.start}>
          {start.map(draw)}
          {everFolded && (
            <BarEntry
              entry={{ kind: 'menu', label: labels.navbarMore, entries: folded, active }}
              folded={count === 0}
            />
          )}
        </div>
        <div className={styles.end}>
          {end.map(draw)}
          <ColorModeTogglePart />
        </div>
      </nav>
    </header>
  );
}
