import { Content, Item, Root, Trigger } from '@radix-ui/react-dropdown-menu';
import { clsx } from 'clsx';
import { useCallback, type KeyboardEvent, type RefObject } from 'react';
import type { NavbarEntry } from '../../model/navbarEntries.ts';
import * as styles from './Dropdown.css.ts';
import { EntryLink } from './EntryLink.tsx';

export type InitialFocus = 'menu' | 'first' | 'last';

interface DropdownMenuProps {
  entries: NavbarEntry[];
  button: RefObject<HTMLButtonElement | null>;
  labelledBy: string;
  initialFocus: InitialFocus;
  onClose: () => void;
}

export function DropdownMenu({ entries, button, labelledBy, initialFocus, onClose }: DropdownMenuProps) {
  // Radix cannot tell that a key opened the menu: the key was pressed before Radix was listening.
  const focusRow = useCallback(
    (menu: HTMLElement | null) => {
      if (!menu || initialFocus === 'menu' || menu.contains(document.activeElement)) return;
      const rows = [...menu.querySelectorAll<HTMLElement>('[role="menuitem"]')];
      rows.at(initialFocus === 'first' ? 0 : -1)?.focus({ preventScroll: true });
    },
    [initialFocus],
  );

  function closeToButton() {
    button.current?.focus({ preventScroll: true });
    onClose();
  }

  // Radix swallows Tab. In a navbar it should carry on from the button.
  function leaveOnTab(event: KeyboardEvent) {
    if (event.key !== 'Tab') return;
    event.stopPropagation();
    closeToButton();
  }

  return (
    <Root open modal={false} onOpenChange={onClose} dir={document.dir === 'rtl' ? 'rtl' : 'ltr'}>
      <Trigger asChild>
        <span className={styles.anchor} aria-hidden />
      </Trigger>
      <Content
        ref={focusRow}
        className={clsx('lectern-dropdown', styles.menu)}
        aria-labelledby={labelledBy}
        align="start"
        sideOffset={6}
        collisionPadding={8}
        loop
        onKeyDownCapture={leaveOnTab}
        onEscapeKeyDown={closeToButton}
        onCloseAutoFocus={(event) => event.preventDefault()}
        onInteractOutside={(event) => {
          if (event.target instanceof Node && button.current?.contains(event.target)) event.preventDefault();
        }}
      >
        {entries.map(
          (entry, index) =>
            entry.kind === 'link' && (
              <Item key={index} asChild onSelect={closeToButton}>
                <EntryLink entry={entry} className={styles.row} />
              </Item>
            ),
        )}
      </Content>
    </Root>
  );
}
