/** A folder that pages are read from. */
export interface PageFolder {
  folder: string;
  /** Where the locale that is being built keeps its translations of the folder. */
  translatedFolder?: string;
}

/** One version of one docs area, or the folder of stand-alone pages. */
export interface Area extends PageFolder {
  id: string;
  /** The version in the area's own folder is called `current`. */
  version: { name: string; label: string; isLast: boolean };
  route: string;
  sidebarsFile?: string;
  editUrl?: string;
  /** Its pages have no sidebar, and may be React components. */
  isStandalone?: boolean;
}

/** Where things go by default. A site that moves over from another tool brings that tool's. */
export interface Conventions {
  translatedFolder(root: string, locale: string, area: Area): string;
  /** The route of the tag pages that an area's pages are listed on. */
  tagsRoute(area: Area): string;
  tagSlug(label: string): string;
  /** `1.x` is read as the number prefix 1 and the name `x`, and not as a version. */
  splitsVersionRanges?: boolean;
  /** Where `lectern check` tells the owner to add redirects, such as "the config". */
  redirectsPlace: string;
}
