import type { AriaAttributes, KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { isExternal, isSamePage, withBase } from '../../model/index.ts';
import { NavLink } from '../../primitives/NavLink.tsx';
import type { ThemeEnvironment } from '../../provider/context.ts';
import * as styles from './Sidebar.css.ts';

/** Read once and handed down, so that a row costs no context lookup. */
export interface SidebarScope extends ThemeEnvironment {
  pathname: string;
  hydrated: boolean;
  /** The link to the section that the reader is in. */
  section?: string;
}

type ControlProps = AriaAttributes & { [Name in 'onClick' | 'onFocus' | 'onPointerEnter']?: () => void };

export function link(href: string, label: ReactNode, scope: SidebarScope, props?: ControlProps) {
  if (isExternal(href)) return <NavLink href={href}>{label}</NavLink>;
  const target = withBase(href, scope.site.base);
  const current = isSamePage(target, scope.pathname) && !target.includes('#');
  return (
    <scope.linkComponent
      href={target}
      aria-current={current ? 'page' : href === scope.section ? 'location' : undefined}
      {...props}
    >
      {label}
    </scope.linkComponent>
  );
}

/** A control that is a link until hydration, and then acts as a button. The element stays, so it keeps the focus. */
export function control(
  href: string | undefined,
  label: ReactNode,
  scope: SidebarScope,
  act: () => void,
  state: ControlProps,
) {
  if (href === undefined)
    return (
      <button type="button" {...state} onClick={act}>
        {label}
      </button>
    );
  const asButton = scope.hydrated && {
    ...state,
    role: 'button',
    onClick(event: MouseEvent) {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      act();
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== ' ') return;
      event.preventDefault();
      act();
    },
  };
  return (
    <a
      href={withBase(href, scope.site.base)}
      data-open={state['aria-expanded'] ? '' : undefined}
      {...asButton}
    >
      {label}
    </a>
  );
}

export function Failure({ scope, retry }: { scope: SidebarScope; retry: () => void }) {
  function onClick({ currentTarget }: MouseEvent) {
    // The button is about to go, and would take the focus with it.
    currentTarget.closest('li')?.querySelector<HTMLElement>('a, button')?.focus();
    retry();
  }
  return (
    <p role="alert" className={styles.failure}>
      {scope.labels.sidebarFailed}{' '}
      <button type="button" className={styles.retry} onClick={onClick}>
        {scope.labels.retry}
      </button>
    </p>
  );
}
