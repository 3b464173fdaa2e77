import type { Labels, PluginComponent, SidebarItem, SiteData } from '@lectern/theme/model';
import type { RedirectRule } from '../../client/protocol.ts';
import type { PageFolder } from './area.ts';
import type { Setup } from './config.ts';
import type { AnchorLink, PageDraft } from './page.ts';
import type { LecternPlugin } from './plugin.ts';
import type { SiteHost } from './pluginHost.ts';
import type { Place, Problem } from './problem.ts';
import type { Suggestions } from './Suggestions.ts';
import type { VariableTable } from './variables.ts';

/** Gives each line of code as HTML. */
export type Highlight = (lines: string[], language?: string) => string[];

export interface ImageSize {
  width: number;
  height: number;
}

/** The files that a site publishes as they are: `static/`, and those beside its pages that something refers to. */
export interface Assets {
  /** Source files by the path that they are published at. */
  readonly files: ReadonlyMap<string, string>;
  /** Those of them that lie in `static/`. */
  readonly staticFiles: ReadonlyMap<string, string>;
  /** A path as the disk spells it, whichever Unicode form it is given in. */
  onDisk(path: string): string;
  /** Whether a file lies in the site, so that a page may publish it. */
  isOwn(file: string): boolean;
  /** Publishes a file under a name that changes with its content, and gives that path. */
  publish(file: string): string;
  sizeOf(file: string): ImageSize | undefined;
}

/** Everything that a link can lead to. */
export interface Targets extends Setup {
  assets: Assets;
  /** Pages and the sources of redirects. */
  routes: ReadonlySet<string>;
  /** The routes of the pages that stand for a folder. */
  indexes: ReadonlySet<string>;
  /** The file paths in `routeByFile` and `drafts` are in the composed Unicode form (NFC). */
  routeByFile: ReadonlyMap<string, string>;
  drafts: ReadonlySet<string>;
  suggestions: Suggestions;
  /** The docs areas, and the folders that plugins read pages from. */
  folders: PageFolder[];
  /** Whether a plugin publishes a file at this path. */
  isPluginFile(path: string): boolean;
}

/** A page that is known but not yet compiled. */
export interface Route {
  /** Below the base, not percent-encoded, with a slash at each end. */
  path: string;
  place: Place;
  file?: string;
  /** With a title, the not-found page may offer it. An unlisted page has none here. */
  title?: string;
  /** It stands for a folder: it is an index file, or its `slug` ends in a slash. */
  isIndex?: boolean;
  /** It is in a docs area, so it gives way to any other page with its route. */
  isDoc?: boolean;
  load(site: Site, highlight?: Highlight): PageDraft | Promise<PageDraft>;
}

/** What plugins add to a site, besides routes and redirects. */
export interface PluginAdditions {
  host: SiteHost;
  files: Map<string, string | Uint8Array>;
  components: Map<string, PluginComponent>;
  /** The paths that each plugin's `onFinish` may write. */
  outputs: Map<LecternPlugin, string[]>;
  styles: string[];
  scripts: string[];
  searchProvider?: string;
  watched: ReadonlySet<string>;
  folders: PageFolder[];
}

/** All that is known of a site before any page is compiled. */
export interface Site extends Setup {
  data: SiteData;
  labels: Labels;
  variables: VariableTable;
  favicon?: string;
  socialImage?: string;
  routes: Map<string, Route>;
  /** The routes that sidebars list, in their order. */
  readingOrder: string[];
  /** By route, or by the path of an `.html` file that leads elsewhere than its route. */
  redirects: Map<string, RedirectRule>;
  /** The routes whose HTML is written to `<route>.html` too. */
  htmlCopies: ReadonlySet<string>;
  /** The sidebar branches that pages leave out, by id. */
  branches: Map<string, SidebarItem[]>;
  targets: Targets;
  plugins: PluginAdditions;
  /** Those of the config and the sidebars. Each page has its own. */
  anchorLinks: AnchorLink[];
  problems: Problem[];
}
