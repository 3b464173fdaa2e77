import { clsx } from 'clsx';
import { isValidElement, useId, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { childrenOf } from '../childrenOf.ts';
import { edgeFade } from '../edgeFade.css.ts';
import { block } from '../flow.css.ts';
import type { TabItemProps } from './TabItem.tsx';
import * as styles from './Tabs.css.ts';
import { TabsContext } from './TabsContext.ts';
import { useTabChoice } from './useTabChoice.ts';

export interface TabsProps {
  /** Tabs with the same id switch together, on every page, and the choice is remembered. */
  groupId?: string;
  /** The tab to start on. Otherwise the item marked `default`, or the first. */
  defaultValue?: string | number | null;
  /** The tab to show, for a parent that keeps the choice itself. */
  value?: string;
  /** Called when the reader chooses a tab, or follows a link into one. */
  onChange?: (value: string) => void;
  /** The tabs and their order, when the items do not say. */
  values?: { value: string | number; label?: ReactNode }[];
  /** Keeps the choice in the address, under this name or, for `true`, under `groupId`. */
  queryString?: string | boolean;
  /** Names the list of tabs for assistive technology. */
  'aria-label'?: string;
  /** One more class name, for your own CSS. */
  className?: string;
  /** One `TabItem` for each tab. */
  children?: ReactNode;
}

/** Alternatives of which a reader needs one, such as a command for each package manager. */
export function Tabs({
  groupId,
  defaultValue,
  value: given,
  onChange,
  values,
  queryString,
  className,
  children,
  ...aria
}: TabsProps) {
  const id = useId();
  const items = itemsIn(children);
  const tabs = (values ?? items).map(({ value, label }) => ({
    value: String(value),
    label: label ?? String(value),
    icon: items.find((item) => String(item.value) === String(value))?.icon,
  }));
  const offered = tabs.map((tab) => tab.value);
  const queryKey = queryString === true ? groupId : queryString || undefined;
  const { chosen, show, choose } = useTabChoice(offered, groupId, queryKey);
  const initial = String(defaultValue ?? items.find((item) => item.default)?.value);
  const selected =
    [given, chosen, initial].find((value) => offered.some((one) => one === value)) ?? offered[0];
  if (tabs.length === 0) return null;

  // Tabs of the same group further up may change height, which would move this one from under the pointer.
  function select(value: string, tab: HTMLElement) {
    const { top } = tab.getBoundingClientRect();
    flushSync(() => {
      choose(value);
      onChange?.(value);
    });
    scrollBy({ top: tab.getBoundingClientRect().top - top, behavior: 'instant' });
  }

  function reveal(value: string) {
    show(value);
    onChange?.(value);
  }

  return (
    <div className={clsx(styles.tabs, block, className)} data-tab-group={groupId}>
      <div className={styles.header}>
        <div role="tablist" className={clsx(styles.list, edgeFade)} aria-label={aria['aria-label']}>
          {tabs.map(({ value, label, icon }, index) => (
            <button
              key={value}
              type="button"
              role="tab"
              id={`${id}t${index}`}
              className={styles.tab}
              data-value={value}
              aria-selected={value === selected}
              aria-controls={`${id}p${index}`}
              tabIndex={value === selected ? 0 : -1}
              onClick={(event) => select(value, event.currentTarget)}
              onKeyDown={moveByKey}
            >
              {icon && (
                <span className={styles.icon} aria-hidden>
                  {icon}
                </span>
              )}
              {label}
            </button>
          ))}
        </div>
      </div>
      <TabsContext value={{ id, tabs, selected, show: reveal }}>{children}</TabsContext>
    </div>
  );
}

function itemsIn(children: ReactNode): TabItemProps[] {
  return childrenOf(children).flatMap((child) =>
    isValidElement<TabItemProps>(child) && child.props.value !== undefined ? [child.props] : [],
  );
}

function moveByKey(event: KeyboardEvent<HTMLElement>) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const tab = event.currentTarget;
  const first = tab.parentElement?.firstElementChild;
  const last = tab.parentElement?.lastElementChild;
  const [back, forward] = tab.matches(':dir(rtl)')
    ? ['ArrowRight', 'ArrowLeft']
    : ['ArrowLeft', 'ArrowRight'];
  const target = {
    [back]: tab.previousElementSibling ?? last,
    [forward]: tab.nextElementSibling ?? first,
    Home: first,
    End: last,
  }[event.key];
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.focus();
  target.click();
}
