// What the builder writes and the browser reads.
import type { Labels, PageData, SiteData } from '@lectern/theme/model';

export const ROOT_ID = 'lectern-root';
export const BOOT_ID = 'lectern-boot';
export const DATA_FILE = 'index.json';
export const MARKDOWN_TWIN = 'index.md';
export const NOT_FOUND_PAGE = '/404.html';
export const NOT_FOUND_DATA = '/404.json';
export const DEV_EVENTS_PATH = '__lectern/events';

/** Whether a path names a file. One that ends in a version, such as `/docs/1.2`, does not. */
export const isFilePath = (path: string) => /\.(?!\d+$|x$)[^/.]+$/.test(path);

export const sidebarFile = (id: string) => `assets/sidebar-${id}.json`;

/** Inline in every page. */
export interface BootData {
  site: SiteData;
  labels: Partial<Labels>;
  /** Names the scripts and settings that a page was built with. Data from another shell needs a full load. */
  shell: string;
  /** The path that the HTML was rendered for. */
  pathname: string;
  trailingSlash?: boolean;
  dataUrl: string;
  /** The id of the Google tag in the page's head. */
  gtag?: string;
  /** From the dev server only: the state of the files that the HTML shows. */
  devVersion?: string;
}

/** The files of `static/` keep their URLs, so only a new load of the page shows a change to one. */
export const devVersionOf = (edits: number, staticEdits: number) => `${edits}.${staticEdits}`;
export const staticEditsOf = (devVersion = '') => devVersion.split('.')[1];

export interface RedirectRule {
  /** Left out for a page that stays, of which only some sections moved. */
  to?: string;
  anchors?: Record<string, string>;
  /** Browsers must not remember it, as for a folder that has no index page yet. */
  isTemporary?: boolean;
}

/** The content of `<route>index.json`. */
export interface RouteData {
  shell: string;
  /** Left out for a route that only redirects. */
  page?: PageData;
  tabTitle?: string;
  /** The URLs of the page's modules, by id. */
  modules?: Record<string, string>;
  styles?: string[];
  /** Style sheets that go before all others. */
  baseStyles?: string[];
  redirect?: RedirectRule;
  /** From the dev server only. */
  problems?: string[];
  /** From the dev server only: the page could not be built. */
  failed?: boolean;
  /** From the dev server only: the state of the files that the data shows. */
  devVersion?: string;
}

/**
 * Where a rule sends a visitor, with their query and anchor kept. Redirect pages run this function's source,
 * so it may use nothing outside itself.
 */
export function redirectTarget(rule: RedirectRule, search: string, hash: string): string | undefined {
  const moved = Object.entries(rule.anchors ?? {}).find(([anchor]) =>
    [anchor, encodeURI(anchor)].includes(hash.slice(1)),
  );
  const to = moved ? moved[1] : rule.to;
  if (to === undefined) return undefined;
  const [, path, ownSearch = '', ownHash] = /^([^?#]*)(\?[^#]*)?(#.*)?$/.exec(to) ?? [];
  const query = ownSearch && search ? `${ownSearch}&${search.slice(1)}` : ownSearch || search;
  return path + query + (ownHash ?? (moved ? '' : hash));
}
