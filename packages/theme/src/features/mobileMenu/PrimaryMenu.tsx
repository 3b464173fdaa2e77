import { clsx } from 'clsx';
import { useState } from 'react';
import type { NavbarEntry, NavbarMenuEntry } from '../../model/navbarEntries.ts';
import { Button } from '../../primitives/Button.tsx';
import { CollapsibleRegion } from '../../primitives/CollapsibleRegion.tsx';
import { useLabels } from '../../provider/context.ts';
import { EntryLink } from '../navbar/EntryLink.tsx';
import { EntryMarkup } from '../navbar/EntryMarkup.tsx';
import { MenuLabel } from '../navbar/MenuLabel.tsx';
import { tree } from '../sidebar/Sidebar.css.ts';
import * as styles from './MobileMenu.css.ts';

function Submenu({ entry }: { entry: NavbarMenuEntry }) {
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? entry.active;
  return (
    <li data-branch="toggle">
      <button type="button" className={entry.className} aria-expanded={open} onClick={() => setChosen(!open)}>
        <MenuLabel entry={entry} />
      </button>
      <CollapsibleRegion open={open} animated={chosen !== undefined}>
        <ul>{entry.entries.map(row)}</ul>
      </CollapsibleRegion>
    </li>
  );
}

function row(entry: NavbarEntry, index: number) {
  if (entry.kind === 'search') return null;
  if (entry.kind === 'menu') return <Submenu key={index} entry={entry} />;
  if (entry.kind !== 'link')
    return (
      <li key={index}>
        <EntryMarkup entry={entry} place="mobileMenu" className={styles.markup} />
      </li>
    );
  return (
    <li key={index}>
      {entry.variant ? (
        <div className={styles.action}>
          <Button href={entry.href} variant={entry.variant} className={entry.className}>
            {entry.label}
          </Button>
        </div>
      ) : (
        <EntryLink entry={entry} />
      )}
    </li>
  );
}

/** The navbar's items, as rows like the sidebar's. */
export function PrimaryMenu({ entries }: { entries: NavbarEntry[] }) {
  return (
    <nav className={clsx(tree, styles.panel, styles.primary)} aria-label={useLabels().navbar}>
      <ul>{entries.map(row)}</ul>
    </nav>
  );
}
