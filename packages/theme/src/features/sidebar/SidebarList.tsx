import { clsx } from 'clsx';
import { useEffect, useRef, useState } from 'react';
import { formatLabel, type SidebarCategory, type SidebarItem, type SidebarMore } from '../../model/index.ts';
import { CollapsibleRegion, preloadAnimation } from '../../primitives/CollapsibleRegion.tsx';
import { control, Failure, link, type SidebarScope } from './rowControls.tsx';
import { rowLabel } from './rowLabel.tsx';
import * as styles from './Sidebar.css.ts';
import { useBranchState } from './useBranchState.ts';
import { useSidebarItems } from './useSidebarItems.ts';

/** The whole list, keeping the page's own copy of each branch: that one leads down to the current page. */
function withOpenBranches(whole: SidebarItem[], part: SidebarItem[]): SidebarItem[] {
  const branches = new Map(part.flatMap((item) => (item.type === 'category' ? [[item.id, item]] : [])));
  return whole.map((item) => (item.type === 'category' && branches.get(item.id)) || item);
}

export function SidebarList({ items, scope }: { items: SidebarItem[]; scope: SidebarScope }) {
  const list = useRef<HTMLUListElement>(null);
  const [request, load] = useSidebarItems(scope.loadSidebarItems);
  const [asked, setAsked] = useState<{ count: number; atStart: boolean }>();
  const whole = asked && request.items;

  useEffect(() => {
    if (!asked || !whole) return;
    const nearestNewRow =
      list.current?.children[asked.atStart ? asked.count - 1 : whole.length - asked.count];
    nearestNewRow?.querySelector<HTMLElement>('a, button')?.focus();
  }, [asked, whole]);

  function moreRow({ id, count, href }: SidebarMore, index: number) {
    const show = () => {
      setAsked({ count, atStart: index === 0 });
      load(id);
    };
    const status = asked?.atStart === (index === 0) ? request.status : undefined;
    const label = formatLabel(scope.labels.sidebarMore, { count });
    return (
      <li key={`more ${index}`} data-more="">
        {control(href, label, scope, show, {
          'aria-busy': status === 'loading' || undefined,
          onPointerEnter: request.status ? undefined : () => load(id),
        })}
        {status === 'failed' && <Failure scope={scope} retry={show} />}
      </li>
    );
  }

  const isPartial = whole && items.some((item) => item.type === 'more' && item.id === request.id);
  return (
    <ul ref={list}>
      {(isPartial ? withOpenBranches(whole, items) : items).map((item, index) => {
        if (item.type === 'category') return <Branch key={`branch ${item.id}`} item={item} scope={scope} />;
        if (item.type === 'more') return moreRow(item, index);
        if (item.type === 'html')
          return (
            <li
              key={index}
              className={clsx(styles.html, item.className)}
              dangerouslySetInnerHTML={{ __html: item.html }}
            />
          );
        return (
          <li key={index} className={item.className}>
            {link(item.href, rowLabel(item), scope)}
          </li>
        );
      })}
    </ul>
  );
}

function Branch({ item, scope }: { item: SidebarCategory; scope: SidebarScope }) {
  const [{ open, everOpen, animated, lastItems }, setOpen] = useBranchState(item, scope.pathname);
  const [request, load] = useSidebarItems(scope.loadSidebarItems);
  const items = item.items ?? lastItems ?? request.items;
  const fetchItems = items ? undefined : () => load(item.id);

  useEffect(() => {
    if (open && !request.status) fetchItems?.();
  });

  const label = rowLabel(item);
  const children = items && everOpen && <SidebarList items={items} scope={scope} />;
  const failure = open && fetchItems && request.status === 'failed' && (
    <Failure scope={scope} retry={fetchItems} />
  );
  if (!item.collapsible)
    return (
      <li className={item.className} data-group="">
        {item.href === undefined ? <span>{label}</span> : link(item.href, label, scope)}
        {children || failure}
      </li>
    );

  const toggle = () => {
    setOpen(!open);
    if (!open) fetchItems?.();
  };
  const onIntent = () => {
    preloadAnimation();
    if (!request.status) fetchItems?.();
  };
  const state = {
    'aria-expanded': open,
    'aria-busy': (open && request.status === 'loading') || undefined,
    onPointerEnter: onIntent,
    onFocus: onIntent,
  };
  return (
    <li className={item.className} data-branch={item.href === undefined ? 'toggle' : 'link'}>
      {item.href === undefined ? (
        control(item.firstHref, label, scope, toggle, state)
      ) : (
        <>
          {link(item.href, label, scope, {
            onPointerEnter: onIntent,
            onFocus: onIntent,
            onClick: () => setOpen(true),
          })}
          <button
            type="button"
            aria-label={formatLabel(scope.labels.sidebarToggle, { label: item.label })}
            {...state}
            onClick={toggle}
          />
        </>
      )}
      {children ? (
        <CollapsibleRegion open={open} animated={animated}>
          {children}
        </CollapsibleRegion>
      ) : (
        failure
      )}
    </li>
  );
}
