import type { DocPageData, PageLink, PageUpdate, TagSummary, TocEntry } from '../../../model/index.ts';

// All of this is plain JSON. Links already carry the base path.

/** Formatted beforehand, so that the server and the browser agree whatever their time zones. */
export interface BlogDate {
  /** For `<time datetime>`, such as `2025-03-18`. */
  iso: string;
  /** What the reader sees, such as “18 March 2025”. */
  text: string;
}

/** The blog that a page belongs to. A link that is left out is not shown. */
export interface BlogInfo {
  title: string;
  /** The first page of posts. */
  href: string;
  feedHref?: string;
  archiveHref?: string;
  tagsHref?: string;
  authorsHref?: string;
}

export interface BlogAuthor {
  name: string;
  /** A role or a team. */
  title?: string;
  description?: string;
  /** The address of a square picture. Without one, initials are shown. */
  avatar?: string;
  /** The author's page in this blog. */
  href?: string;
  /** The author's own site. The name links to it when there is no `href`. */
  url?: string;
  /** Profiles elsewhere, each labelled with the name of the service. */
  socials?: PageLink[];
}

export interface BlogAuthorSummary extends BlogAuthor {
  /** How many posts the author has. */
  count?: number;
}

export interface BlogTagSummary extends TagSummary {
  description?: string;
}

export interface BlogImage {
  src: string;
  /** Shown in place of `src` in dark mode. */
  srcDark?: string;
  /** Without it, the image counts as decoration. */
  alt?: string;
  /** The size in pixels, which keeps the page from shifting as the image loads. */
  width?: number;
  height?: number;
}

export interface BlogPostLink {
  title: string;
  href: string;
  date: BlogDate;
  /** Set where the post is not in the site's language. */
  language?: DocPageData['language'];
}

/** What a list shows of a post. */
export interface BlogPostSummary extends BlogPostLink {
  /** The lead of the post's page. A list shows it for an entry that has no excerpt. */
  description?: string;
  /** In whole minutes. */
  readingTime?: number;
  authors?: BlogAuthor[];
  tags?: PageLink[];
  image?: BlogImage;
  /** Left out for a published post. */
  status?: 'draft' | 'unlisted';
}

/** The neighbours of a post, or of a page of posts. */
export interface BlogNeighbours {
  newer?: PageLink;
  older?: PageLink;
}

/** What a post's own page shows. */
export interface BlogPostData extends BlogPostSummary, BlogNeighbours {
  /** The anchor of the title, when the post wrote it as a heading. */
  titleId?: string;
  /** Set when the body brings its own `h1`, or wants none. It hides the lead too. */
  hideTitle?: boolean;
  toc?: TocEntry[];
  editUrl?: string;
  lastUpdate?: PageUpdate;
  /** Where the post is published as Markdown, for “Copy page”. */
  markdownUrl?: string;
}

/** One page of a list of posts. Label its neighbours with `page`, from the blog's labels. */
export interface BlogListData extends BlogNeighbours {
  /** The page's heading. */
  title: string;
  description?: string;
  /** The name of the tag, when the list is of one tag's posts. */
  tag?: string;
  /** The profile, when the list is of one author's posts. */
  author?: BlogAuthor;
  /** Shows that there are no posts. By default, that is when the list has no children. */
  empty?: boolean;
}

export interface BlogYear {
  /** The heading, such as “2025”. */
  year: string;
  posts: BlogPostLink[];
}
