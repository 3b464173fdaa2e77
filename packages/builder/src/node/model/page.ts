import type { PageData, SearchRecord } from '@lectern/theme/model';
import type { HeadTag } from './headTag.ts';
import type { Place, Problem } from './problem.ts';

/** A compiled page, as plugins see it. */
export interface SitePage {
  /** Below the base, not percent-encoded, with a slash at each end. */
  readonly route: string;
  /** The file that it is made from, if there is one. */
  readonly file?: string;
  /** What the theme is given. */
  data: PageData;
  /** Tags for this page's head. They replace the site's tags of the same name. */
  head: HeadTag[];
  /** The URLs of style sheets for this page. They come before the site's own, so those win a tie. */
  baseStyles?: string[];
  /** For the browser's tab, where it differs from the page's heading. */
  tabTitle?: string;
  /** The URL of the image for link previews. */
  image?: string;
  keywords?: string[];
  /** Reached only by its address: left out of the sitemap and of search. */
  unlisted?: boolean;
  searchRecords?: SearchRecord[];
  /** The whole page as Markdown, from its title on. */
  markdown?: string;
}

/** The page that a link to a Markdown file leads to. */
export interface LinkedPage {
  url: string;
  /** It stands for a folder, as `index.md` does. */
  isIndex: boolean;
}

export interface ImportedFile extends Place {
  /** The path as the page wrote it. */
  written: string;
  /** The same, but independent of the page's folder. */
  specifier: string;
}

/** The code of a page or partial. Pages with equal code share one module. */
export interface PageModule {
  id: string;
  code: string;
  files: ImportedFile[];
  /** Where the page first uses code, for errors that name no line. */
  place: Place;
  /** The folder of a plugin's components. What those load on demand is for the browser alone. */
  pluginFolder?: string;
  /** It is one of the theme's extras, and holds no code of the site's. */
  isExtra?: boolean;
}

/** A link to an anchor, which can be checked only once its page is compiled. */
export interface AnchorLink extends Place {
  href: string;
  route: string;
  anchor: string;
  kind?: 'warning';
}

/** A page with all that its HTML and the checks need. */
export interface LoadedPage extends SitePage {
  modules?: PageModule[];
  anchors?: Set<string>;
  /** Knows the further anchors that the page's code leads to. */
  reachesAnchor?: (anchor: string) => boolean;
  anchorLinks?: AnchorLink[];
  problems: Problem[];
}

/** What a route makes, before the plugins have seen it. */
export type PageDraft = Omit<LoadedPage, 'route' | 'file' | 'head' | 'problems'> &
  Partial<Pick<LoadedPage, 'head' | 'problems'>>;
