import type { AreaOptions, VersionConfig } from './configParts.ts';

/** A folder that pages are read from. */
export interface PageFolder {
  folder: string;
  /** Where the locale that is being built keeps its translations of the folder. */
  translatedFolder?: string;
}

/** One version of one docs area, or the folder of stand-alone pages. */
export interface Area extends PageFolder, AreaOptions, Pick<VersionConfig, 'noIndex'> {
  id: string;
  /** The version in the area's own folder is called `current`. */
  version: { name: string; label: string; isLast: boolean } & Pick<VersionConfig, 'banner'>;
  route: string;
  /** Without one, the sidebar follows the folders. With `null`, there is no sidebar. */
  sidebarsFile?: string | null;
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
  /** Sidebar items with no position go by character code: `Z` before `a`, `10` before `9`, and an index page among the rest. */
  sortsByCharacterCode?: boolean;
  /** The text of an image in a heading counts for the heading's anchor. */
  hasImagesInAnchors?: boolean;
  /**
   * Links mean what they would in a browser. A relative one starts from the page's URL, where only the page of a folder
   * ends in a slash, and one in raw HTML is not checked and gets no base.
   */
  linksAsInBrowser?: boolean;
  /** A `#` heading that is a page's first heading is its title, whatever stands above it and whatever the front matter says. */
  allowsLateTitles?: boolean;
  /** A logo, favicon or social image that does not exist is a warning, and not a broken link. */
  allowsMissingConfigFiles?: boolean;
  /** The built-in components that give way to one of the same name in the config's `components`. */
  replaceableComponents?: string[];
  /** The tags that the site draws itself, and a module whose default export is a map from each to its component. */
  ownTags?: { tags: string[]; module: string };
  /** Where `lectern check` tells the owner to add redirects, such as "the config". */
  redirectsPlace: string;
}
