import type { PageData, SearchRecord } from '@lectern/theme/model';
import type { Highlight } from '../content/code/highlight.ts';
import type { PageModule } from '../content/compile/pageModule.ts';
import type { AnchorLink, Targets } from '../links/linker.ts';
import type { Place, Problem } from '../model/problem.ts';

/** A page with all that its HTML and the checks need. */
export interface LoadedPage {
  page: PageData;
  /** For the browser's tab, where it differs from the page's heading. */
  tabTitle?: string;
  image?: string;
  keywords?: string[];
  /** Reached only by its address: left out of the sitemap and of search. */
  unlisted?: boolean;
  searchRecords?: SearchRecord[];
  /** The page as Markdown, where it has no Markdown source. */
  markdown?: string;
  modules?: PageModule[];
  anchors?: Set<string>;
  anchorLinks?: AnchorLink[];
  problems?: Problem[];
}

/** A page that is known but not yet compiled. */
export interface Route {
  /** Below the base, not percent-encoded, with a slash at each end. */
  path: string;
  place: Place;
  load(targets: Targets, highlight?: Highlight): LoadedPage | Promise<LoadedPage>;
}
