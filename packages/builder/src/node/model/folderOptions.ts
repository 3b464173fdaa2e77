/** The page that an edit link is wanted for. Paths have forward slashes. */
export interface EditedPage {
  /** The page's path in its folder. */
  path: string;
  /** The folder of pages, from the site's folder. */
  folder: string;
  /** The file that is shown, from the site's folder: the translation, where the locale has one. */
  file: string;
  /** The page's link, with the base path. */
  href: string;
  /** The locale's code. */
  locale: string;
  /** Set for a docs page. The version in the area's own folder is called `current`. */
  version?: string;
}

/** What any folder of pages may be given: a docs area, the stand-alone pages or a blog. */
export interface FolderOptions {
  /** Glob patterns, from the folder. Only the files that match `include` and not `exclude` are pages. */
  include?: string[];
  exclude?: string[];
  /** The URL at which the site's folder can be edited, or a function that gives each page's link. */
  editUrl?: string | ((page: EditedPage) => string | null | undefined);
  /** Shows when each page last changed, and who changed it. `true` shows the time alone. */
  lastUpdate?: boolean | { time?: boolean; author?: boolean };
}
