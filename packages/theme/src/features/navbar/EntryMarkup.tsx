import { clsx } from 'clsx';
import { formatLabel, navbarItemName } from '../../model/index.ts';
import type { NavbarMarkupEntry } from '../../model/navbarEntries.ts';
import { ErrorBoundary } from '../../primitives/ErrorBoundary.tsx';
import { useEnvironment } from '../../provider/context.ts';
import type { CustomNavbarItemProps } from '../../provider/overrides.ts';
import * as styles from './Navbar.css.ts';

interface EntryMarkupProps {
  entry: NavbarMarkupEntry;
  place: CustomNavbarItemProps['place'];
  className?: string;
}

/** An item that the site draws itself. If it fails, the rest of the page carries on. */
export function EntryMarkup({ entry, place, className }: EntryMarkupProps) {
  const { labels, navbarItemTypes } = useEnvironment();
  const classes = clsx(className, entry.className);
  if (entry.kind === 'html')
    return <div className={classes} dangerouslySetInnerHTML={{ __html: entry.html }} />;
  const Item = navbarItemTypes?.[entry.item.type];
  const failure = (error: Error) => (
    <span className={styles.failed} role="alert" title={error.message}>
      {formatLabel(labels.navbarItemFailed, { name: navbarItemName(entry.item) })}
    </span>
  );
  return (
    <div className={classes}>
      <ErrorBoundary fallback={failure}>{Item && <Item item={entry.item} place={place} />}</ErrorBoundary>
    </div>
  );
}
