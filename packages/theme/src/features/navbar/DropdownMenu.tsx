import { Content, Group, Item, Label, Root, Trigger } from '@radix-ui/react-dropdown-menu';
import { clsx } from 'clsx';
import { useCallback, useId, type KeyboardEvent, type MouseEvent, type RefObject } from 'react';
import type { NavbarEntry, NavbarMenuEntry } from '../../model/navbarEntries.ts';
import * as styles from './Dropdown.css.ts';
import { EntryLink } from './EntryLink.tsx';
import { EntryMarkup } from './EntryMarkup.tsx';
import { MenuLabel } from './MenuLabel.tsx';

export type InitialFocus = 'menu' | 'first' | 'last';

interface DropdownMenuProps {
  entries: NavbarEntry[];
  button: RefObject<HTMLButtonElement | null>;
  align: 'start' | 'end';
  labelledBy: string;
  initialFocus: InitialFocus;
  onClose: () => void;
}

// Arrow keys stop on the row, so the row passes Enter on to the control inside it.
function pressControl({ target, currentTarget }: MouseEvent) {
  if (target === currentTarget) currentTarget.querySelector<HTMLElement>('a, button')?.click();
}

/** A menu within a menu lies flat, under its label. */
function RowGroup({ entry }: { entry: NavbarMenuEntry }) {
  const id = useId();
  return (
    <Group className={styles.group} aria-labelledby={id}>
      <Label id={id} className={styles.note}>
        <MenuLabel entry={entry} />
      </Label>
      <Rows entries={entry.entries} />
    </Group>
  );
}

function Rows({ entries }: { entries: NavbarEntry[] }) {
  return entries.map((entry, index) => {
    if (entry.kind === 'search') return null;
    if (entry.kind === 'menu') return <RowGroup key={index} entry={entry} />;
    if (entry.kind === 'html' && !/<(a|button)\b/i.test(entry.html))
      return <EntryMarkup key={index} entry={entry} place="dropdown" className={styles.note} />;
    return entry.kind === 'link' ? (
      <Item key={index} asChild>
        <EntryLink entry={entry} className={styles.row} />
      </Item>
    ) : (
      <Item key={index} className={styles.row} onClick={pressControl}>
        <EntryMarkup entry={entry} place="dropdown" />
      </Item>
    );
  });
}

export function DropdownMenu({
  entries,
  button,
  align,
  labelledBy,
  initialFocus,
  onClose,
}: DropdownMenuProps) {
  // Radix cannot tell that a key opened the menu: the key was pressed before Radix was listening.
  const focusRow = useCallback(
    (menu: HTMLElement | null) => {
      if (!menu || initialFocus === 'menu' || menu.contains(document.activeElement)) return;
      const rows = [...menu.querySelectorAll<HTMLElement>('[role="menuitem"]')];
      rows.at(initialFocus === 'first' ? 0 : -1)?.focus({ preventScroll: true });
    },
    [initialFocus],
  );

  const focusButton = () => button.current?.focus({ preventScroll: true });

  function closeToButton() {
    focusButton();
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
        align={align}
        sideOffset={6}
        collisionPadding={8}
        loop
        // Before a row's own handler, so that a dialog which it opens returns the focus to the button.
        onClickCapture={({ target }) =>
          target instanceof Element && target.closest('[role="menuitem"]') && focusButton()
        }
        onKeyDownCapture={leaveOnTab}
        onEscapeKeyDown={closeToButton}
        onCloseAutoFocus={(event) => event.preventDefault()}
        onInteractOutside={(event) => {
          if (event.target instanceof Node && button.current?.contains(event.target)) event.preventDefault();
        }}
      >
        <Rows entries={entries} />
      </Content>
    </Root>
  );
}
