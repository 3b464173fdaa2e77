import { clsx } from 'clsx';
import { useId, useRef, useState, type KeyboardEvent } from 'react';
import type { NavbarMenuEntry } from '../../model/navbarEntries.ts';
import { lazyModule, useLazyModule } from '../../primitives/lazyModule.ts';
import { useThemeLocation } from '../../provider/context.ts';
import * as styles from './Dropdown.css.ts';
import type { InitialFocus } from './DropdownMenu.tsx';
import { EntryLink } from './EntryLink.tsx';
import { MenuFailure } from './MenuFailure.tsx';
import { MenuLabel } from './MenuLabel.tsx';
import * as navbarStyles from './Navbar.css.ts';

const lazyMenu = lazyModule(() => import('./DropdownMenu.tsx'));

/** The button is ours and is never replaced, so a press that comes before the menu's code still counts. */
export function Dropdown({ entry }: { entry: NavbarMenuEntry }) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const { module, error } = useLazyModule(lazyMenu);
  const { pathname } = useThemeLocation();
  const [opened, setOpened] = useState<{ pathname: string; focus: InitialFocus }>();
  if (opened && opened.pathname !== pathname) setOpened(undefined);
  const close = () => setOpened(undefined);

  function open(focus: InitialFocus) {
    setOpened({ pathname, focus });
    void lazyMenu.load();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') close();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    open(event.key === 'ArrowDown' ? 'first' : 'last');
  }

  return (
    <>
      <button
        ref={button}
        id={id}
        type="button"
        className={clsx(navbarStyles.link, navbarStyles.trigger, entry.className)}
        aria-haspopup="menu"
        aria-expanded={opened !== undefined}
        data-active={entry.active ? '' : undefined}
        onPointerEnter={lazyMenu.preload}
        onFocus={lazyMenu.preload}
        onBlur={module || error ? undefined : close}
        onKeyDown={onKeyDown}
        // A click that no pointer made came from Enter or Space.
        onClick={({ detail }) => (opened ? close() : open(detail === 0 ? 'first' : 'menu'))}
      >
        <MenuLabel entry={entry} />
      </button>
      {opened && module && (
        <module.DropdownMenu
          entries={entry.entries}
          button={button}
          labelledBy={id}
          initialFocus={opened.focus}
          onClose={close}
        />
      )}
      {opened && error && <MenuFailure error={error} onRetry={lazyMenu.load} onClose={close} />}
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
