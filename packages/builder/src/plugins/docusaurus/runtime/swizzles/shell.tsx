import { usePage, useThemeLocation, type SidebarProps } from '@lectern/theme';
import type { SidebarItem } from '@lectern/theme/model';
import type { ReactNode } from 'react';
import type { Placing } from './stack.tsx';

interface Parent {
  children?: ReactNode;
}

/** For a part that takes no props. */
export const Whole = <Ours,>({ props, next, show }: Placing<Ours>) => show({}, () => next(props));

/** The part is the component's children. */
export const Around = <Ours,>({ props, next, show }: Placing<Ours>) =>
  show({ children: next(props) }, ({ children }) => children);

/** The component passes the part's children on. */
export const Parenting = <Ours extends Parent>({ props, next, show }: Placing<Ours>) =>
  show({ children: props.children }, ({ children }) => next({ ...props, children }));

export function Layout({ props, next, show }: Placing<Parent>) {
  const { title, description } = usePage() ?? {};
  return show({ title, description, children: props.children }, ({ children }) =>
    next({ ...props, children }),
  );
}

/** A closed category has no items until it opens, and code for Docusaurus expects a list. */
const mapCategories = (
  items: SidebarItem[],
  change: (inner?: SidebarItem[]) => SidebarItem[] | undefined,
): SidebarItem[] =>
  items.map((item) =>
    item.type === 'category'
      ? { ...item, items: change(item.items && mapCategories(item.items, change)) }
      : item,
  );

export function Sidebar({ props, next, show }: Placing<SidebarProps>) {
  const path = useThemeLocation().pathname;
  const own = mapCategories(props.items, (items) => items ?? []);
  return show({ path, sidebar: own, isHidden: false }, ({ sidebar = own }) =>
    next(
      sidebar === own
        ? props
        : { ...props, items: mapCategories(sidebar, (items) => (items?.length ? items : undefined)) },
    ),
  );
}

// Of the two sidebars, only the one beside the page has an id.
export const DesktopSidebar = (placing: Placing<SidebarProps>) =>
  placing.props.id ? <Sidebar {...placing} /> : placing.next(placing.props);
export const MobileSidebar = (placing: Placing<SidebarProps>) =>
  placing.props.id ? placing.next(placing.props) : <Sidebar {...placing} />;
