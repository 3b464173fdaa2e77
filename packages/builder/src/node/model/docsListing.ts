import type { Area } from './area.ts';

export interface ListedDoc {
  id: string;
  /** With the base path. */
  href: string;
  title: string;
  description?: string;
  /** The name of the sidebar that the page shows. */
  sidebar?: string;
  unlisted?: boolean;
}

export interface ListedSidebarItem {
  type: 'link' | 'category' | 'html';
  /** For `html`, the markup. */
  label: string;
  href?: string;
  docId?: string;
  description?: string;
  className?: string;
  customProps?: unknown;
  collapsible?: boolean;
  collapsed?: boolean;
  items?: ListedSidebarItem[];
}

/** One version of one docs area, as plugins see it. */
export interface DocsListing {
  area: Area;
  /** The page where a reader starts. */
  mainDocId?: string;
  docs: ListedDoc[];
  draftIds: string[];
  sidebars: Record<string, ListedSidebarItem[]>;
}
