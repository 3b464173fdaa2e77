/** One part of a page that search can lead to. */
export interface SearchRecord {
  /** Left out for the top of the page. */
  anchor?: string;
  heading?: string;
  text: string;
  /** Code samples. They count for less than `text`. */
  code?: string;
  /** More words that find it and are not shown, such as the names of an operation's fields. */
  keywords?: string[];
  /** Identifiers that it is the definition of, such as an `operationId`. They count as its heading does. */
  defines?: string[];
  /** Its links to other pages of the site. Their text helps to find those pages. */
  links?: { href: string; text: string }[];
}
