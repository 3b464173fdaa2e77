import { clsx } from 'clsx';
import { useContext, useEffect, useRef, type ReactNode } from 'react';
import { flow } from '../flow.css.ts';
import { REVEAL_EVENT } from '../reveal.ts';
import * as styles from './Tabs.css.ts';
import { TabsContext } from './TabsContext.ts';

export interface TabItemProps {
  /** Identifies the tab within its group. */
  value: string | number;
  /** The words on the tab. By default, its `value`. */
  label?: ReactNode;
  /** Drawn before the label. */
  icon?: ReactNode;
  /** Selects this tab until the reader chooses. */
  default?: boolean;
  /** One more class name, for your own CSS. */
  className?: string;
  /** The content of the panel. */
  children?: ReactNode;
}

/** One panel of `Tabs`. It is in the HTML even while hidden, for anchors, search and print. */
export function TabItem({ value, className, children }: TabItemProps) {
  const state = useContext(TabsContext);
  const panel = useRef<HTMLDivElement>(null);
  const own = String(value);
  const show = state?.show;

  useEffect(() => {
    const element = panel.current;
    const onReveal = () => show?.(own);
    element?.addEventListener(REVEAL_EVENT, onReveal);
    return () => element?.removeEventListener(REVEAL_EVENT, onReveal);
  }, [show, own]);

  if (!state) throw new Error(`<TabItem value="${own}"> must be inside <Tabs>.`);
  const index = state.tabs.findIndex((tab) => tab.value === own);
  const tab = state.tabs[index];
  // As in Docusaurus, `values` decides which tabs there are.
  if (!tab) return null;

  return (
    <div
      ref={panel}
      role="tabpanel"
      id={`${state.id}p${index}`}
      className={clsx(styles.panel, flow, className)}
      aria-labelledby={`${state.id}t${index}`}
      data-value={own}
      data-label={typeof tab.label === 'string' ? tab.label : own}
      hidden={state.selected !== own}
      tabIndex={0}
    >
      {children}
    </div>
  );
}
