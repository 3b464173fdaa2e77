import type { ContentNode, JsonObject } from './content.ts';
import type { Sidebar } from './sidebar.ts';

export interface PageLink {
  label: string;
  href: string;
}

export interface Breadcrumb {
  label: string;
  href?: string;
}

export interface TocEntry {
  id: string;
  text: string;
  /** 2 for an `h2`, and so on. */
  level: number;
}

export interface PageSummary extends PageLink {
  description?: string;
}

export interface TagSummary extends PageLink {
  count: number;
}

/** Where a page lies among the site's docs. */
export interface DocsPlace {
  area: string;
  version: string;
  docId?: string;
  /** The same page in other versions, by version name. */
  alternates?: Record<string, string>;
}

/** When a page last changed, and who changed it. */
export type PageUpdate = {
  /** The day: `iso` as in `2025-03-18`, and `text` as readers see it. */
  date?: { iso: string; text: string };
  /** Who made the last change. */
  author?: string;
};

interface PageBase {
  title: string;
  description?: string;
}

export interface DocPageData extends PageBase {
  kind: 'doc';
  content: ContentNode[];
  /** Shown after the content, and not set as prose. */
  afterContent?: ContentNode[];
  /** Drawn beside the title: SVG, as trusted HTML. */
  icon?: string;
  /** The anchor of the title, when the page wrote it as a heading. */
  titleId?: string;
  /** Shown in place of `title`, when that heading holds more than words, such as a link or a logo. */
  titleContent?: ContentNode[];
  /** Set when the content brings its own `h1`, or wants none. It hides the lead too. */
  hideTitle?: boolean;
  /** Shown under the title: the description, when the author wrote one. */
  lead?: string;
  /** The article takes the column of the table of contents too. */
  fullWidth?: boolean;
  /** The content is the whole page, with no `DocPage` around it. */
  hasOwnLayout?: boolean;
  toc: TocEntry[];
  /** From the top of the sidebar down to this page, without the home page. */
  breadcrumbs: Breadcrumb[];
  hideBreadcrumbs?: boolean;
  sidebar?: Sidebar;
  previous?: PageLink;
  next?: PageLink;
  editUrl?: string;
  lastUpdate?: PageUpdate;
  /** Where the page is published as Markdown, for “Copy page”. */
  markdownUrl?: string;
  /** Set where the page is not in the site's language, as one that awaits translation is. */
  language?: { code: string; direction?: 'ltr' | 'rtl' };
  tags?: PageLink[];
  docs?: DocsPlace;
  frontMatter?: JsonObject;
}

export interface TagsPageData extends PageBase {
  kind: 'tags';
  tags: TagSummary[];
}

export interface TagPageData extends PageBase {
  kind: 'tag';
  tag: string;
  pages: PageSummary[];
  allTagsHref: string;
}

export interface SearchPageData extends PageBase {
  kind: 'search';
}

/** A pair, because a site may have thousands. */
export type KnownPage = [href: string, title: string];

export interface NotFoundPageData extends PageBase {
  kind: 'notFound';
  /** Those nearest to the address are offered. */
  pages?: KnownPage[];
}

/** Everything that is particular to one route. Links in it already carry the base path. */
export type PageData = DocPageData | TagsPageData | TagPageData | SearchPageData | NotFoundPageData;
