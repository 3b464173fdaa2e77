import { clsx } from 'clsx';
import type { NavbarMenuEntry } from '../../model/navbarEntries.ts';
import * as styles from './Dropdown.css.ts';
import { EntryLink } from './EntryLink.tsx';
import { MenuButton } from './MenuButton.tsx';
import { MenuLabel } from './MenuLabel.tsx';
import * as navbarStyles from './Navbar.css.ts';

/** A menu in the navbar. */
export function Dropdown({ entry }: { entry: NavbarMenuEntry }) {
  return (
    <>
      <MenuButton
        entries={entry.entries}
        className={clsx(navbarStyles.link, navbarStyles.trigger, entry.className)}
        data-active={entry.active ? '' : undefined}
      >
        <MenuLabel entry={entry} />
      </MenuButton>
      <noscript>
        <div className={clsx(styles.menu, styles.plainMenu)}>
          {entry.entries.map(
            (child, index) =>
              child.kind === 'link' && <EntryLink key={index} entry={child} className={styles.row} />,
          )}
        </div>
      </noscript>
    </>
  );
}
