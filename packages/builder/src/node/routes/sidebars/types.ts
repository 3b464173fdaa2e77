import type { SidebarBadge } from '@lectern/theme/model';
import type { Place } from '../../model/problem.ts';
import type { TypedItemConfig } from '../../model/sidebars.ts';
import type { Doc } from '../scanDocs.ts';

/** Items with the shorthands spelled out. One that is made from a folder has the place of its `_category_` file. */
export interface ItemList extends Array<TypedItemConfig<ItemList> & { place?: Place }> {}

/** A sidebar item with its pages looked up. */
export interface Entry {
  type: 'link' | 'category' | 'html';
  /** For `html`, the markup. */
  label: string;
  /** The `href` lies outside the base, so it is neither changed nor checked. */
  isFinal?: boolean;
  place: Place;
  /** The route of the page that this sidebar belongs to through this item. */
  route?: string;
  doc?: Doc;
  /** Set for a category whose page is made from its items. */
  generated?: { title?: string };
  /** The final URL. Until links are resolved, that of a `link` item is as written. */
  href?: string;
  description?: string;
  /** The name of its card's icon. */
  icon?: string;
  /** Its row's icon, as SVG. */
  rowIcon?: string;
  badge?: SidebarBadge;
  customProps?: unknown;
  className?: string;
  collapsible?: boolean;
  collapsed?: boolean;
  items?: Entry[];
}
