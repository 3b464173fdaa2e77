import { clsx } from 'clsx';
import type { DocsPlace } from '../../model/index.ts';
import type { NavbarEntry } from '../../model/navbarEntries.ts';
import { Button } from '../../primitives/Button.tsx';
import { SearchButtons } from '../search/SearchButtons.tsx';
import { Dropdown } from './Dropdown.tsx';
import { EntryLink } from './EntryLink.tsx';
import { EntryMarkup } from './EntryMarkup.tsx';
import * as styles from './Navbar.css.ts';

function control(entry: Exclude<NavbarEntry, { kind: 'search' }>) {
  if (entry.kind === 'menu') return <Dropdown entry={entry} />;
  if (entry.kind !== 'link') return <EntryMarkup entry={entry} place="bar" className={styles.markup} />;
  if (!entry.variant) return <EntryLink entry={entry} className={styles.link} />;
  return (
    <Button href={entry.href} variant={entry.variant} className={clsx(styles.button, entry.className)}>
      {entry.html === undefined ? entry.label : <span dangerouslySetInnerHTML={{ __html: entry.html }} />}
    </Button>
  );
}

export function BarEntry({
  entry,
  folded,
  docs,
}: {
  entry: NavbarEntry;
  folded?: boolean;
  docs?: DocsPlace;
}) {
  if (entry.kind === 'search') return <SearchButtons docs={docs} className={entry.className} />;
  return (
    <div className={clsx('lectern-navbar-item', styles.item)} hidden={folded}>
      {control(entry)}
    </div>
  );
}
