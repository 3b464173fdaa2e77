import type { ApiComparison } from '@lectern/theme/model';
import type { LostLink } from '../../../toolkit.ts';
import type { Edit, Part } from '../content/edit.ts';
import type { PictureChange } from '../pixels/comparePictures.ts';

export interface PageChange {
  route: string;
  title: string;
  /** Its file in the report. */
  view: string;
  edits: Edit[];
}

export interface MovedPage extends PageChange {
  from: string;
  isRedirected: boolean;
}

/** Pages with the same edits, as after a change to a partial. */
export type PageGroup = [PageChange, ...PageChange[]];

export interface OutlineRow {
  type: Part['type'] | 'gap';
  depth: number;
  label: string;
  target?: string;
}

/** A change to what all pages share, such as the navbar. */
export interface SiteChange {
  title: string;
  rows: OutlineRow[];
}

export interface ThemeChange {
  variables: { name: string; mode?: 'light' | 'dark'; before: string; after: string }[];
  hasOtherStyles: boolean;
}

export interface ApiChange extends ApiComparison {
  /** The pages of its reference that differ. */
  pages: PageChange[];
}

export interface Screenshots {
  /** The pages that were photographed, each with the pictures that differ. */
  pages: { route: string; reason: string; isEdited: boolean; changes: PictureChange[] }[];
  /** How many changed pages were past the limit. */
  skipped: number;
}

export interface Lost extends LostLink {
  /** The config's redirects apply to every locale, so one for this would break the others. */
  worksInOtherLocale?: boolean;
}

/** All that the report and the summary show. */
export interface Comparison {
  siteTitle: string;
  against: string;
  notices: string[];
  pageCount: number;
  added: PageChange[];
  removed: PageChange[];
  moved: MovedPage[];
  changed: PageGroup[];
  /** Lists of posts and tags, which change whenever what they list does. */
  lists: PageChange[];
  apis: ApiChange[];
  site: SiteChange[];
  theme?: ThemeChange;
  lost: Lost[];
  /** Where the config has its redirects, in words. */
  redirectsPlace: string;
  /** As the build prints them. */
  brokenLinks: string[];
  screenshots?: Screenshots;
}

export const breakingChanges = ({ apis }: Comparison) =>
  apis.flatMap(({ changes }) => changes.filter(({ isBreaking }) => isBreaking));

export const pagesThatLookDifferent = ({ screenshots }: Comparison) =>
  screenshots?.pages.filter(({ changes }) => changes.length > 0) ?? [];

/** Those that both builds have at the same route, and that differ. */
export const editedPages = ({ changed, apis, lists }: Comparison) => [
  ...changed.flat(),
  ...apis.flatMap(({ pages }) => pages),
  ...lists,
];
