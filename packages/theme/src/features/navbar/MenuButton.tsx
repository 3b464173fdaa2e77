import { useId, useRef, useState, type ComponentProps, type KeyboardEvent } from 'react';
import type { NavbarEntry } from '../../model/navbarEntries.ts';
import { lazyModule, useLazyModule } from '../../primitives/lazyModule.ts';
import { useThemeLocation } from '../../provider/context.ts';
import type { InitialFocus } from './DropdownMenu.tsx';
import { MenuFailure } from './MenuFailure.tsx';

const lazyMenu = lazyModule(() => import('./DropdownMenu.tsx'));

interface MenuButtonProps extends ComponentProps<'button'> {
  entries: NavbarEntry[];
  /** The edge of the button that the menu lines up with. */
  align?: 'start' | 'end';
}

/** The button is ours and is never replaced, so a press that comes before the menu's code still counts. */
export function MenuButton({ entries, align = 'start', ...props }: MenuButtonProps) {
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
        {...props}
        ref={button}
        id={id}
        type="button"
        aria-haspopup="menu"
        aria-expanded={opened !== undefined}
        onPointerEnter={lazyMenu.preload}
        onFocus={lazyMenu.preload}
        onBlur={module || error ? undefined : close}
        onKeyDown={onKeyDown}
        // A click that no pointer made came from Enter or Space.
        onClick={({ detail }) => (opened ? close() : open(detail === 0 ? 'first' : 'menu'))}
      />
      {opened && module && (
        <module.DropdownMenu
          entries={entries}
          align={align}
          button={button}
          labelledBy={id}
          initialFocus={opened.focus}
          onClose={close}
        />
      )}
      {opened && error && <MenuFailure error={error} onRetry={lazyMenu.load} onClose={close} />}
    </>
  );
}
