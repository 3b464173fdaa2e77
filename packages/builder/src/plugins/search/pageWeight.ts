import type { Json, SearchRecord } from '@lectern/theme/model';
import { findPlace, z, type SiteHost, type SitePage } from '../../toolkit.ts';

const MAX_BOOST = 100;

/** `false` is VitePress's way to hide a page, and `boost` and `exclude` are those of Material for MkDocs. */
const settingSchema = z.union([
  z.boolean().transform((isFound) => (isFound ? undefined : 0)),
  z
    .strictObject({ boost: z.number().positive().max(MAX_BOOST).optional(), exclude: z.boolean().optional() })
    .transform(({ boost, exclude }) => (exclude ? 0 : boost)),
]);

/** YAML leaves these as text. */
const WORDS = new Map<Json, boolean>(Object.entries({ true: true, yes: true, false: false, no: false }));

function settingOf({ data }: SitePage) {
  const written = (data.kind === 'doc' ? data.frontMatter?.search : undefined) ?? true;
  return settingSchema.safeParse(typeof written === 'string' ? WORDS.get(written.toLowerCase()) : written);
}

/** A bad `search` in the front matter is only a warning, because the site may use that key for something else. */
export function checkSetting(page: SitePage, site: SiteHost): void {
  if (!page.file || settingOf(page).success) return;
  site.report({
    ...findPlace(page.file, site.readText(page.file).text, ['search']),
    kind: 'warning',
    message: `"search" has no effect here. Write "search: false" to hide the page from search, or "search: { boost: 2 }" with a number above 0 and up to ${MAX_BOOST} to raise or lower it.`,
  });
}

/** A changelog mentions every subject but explains none, so it ranks lower. */
const HISTORY_WEIGHT = 0.4;

const HISTORY_NAME = /\b(?:change ?logs?|release notes|breaking changes|what'?s new)\b/i;
const VERSION_OR_DATE = /^\W*(?:\p{L}+ ){0,2}v?\d+\.\d+\.[\dx]+\b|^\W*v\d+\.\d+|^\W*\d{4}-\d\d-\d\d/iu;
const MIN_VERSIONS = 5;

/** By its name, or in any language by its headings. */
const isHistory = ({ route, data }: SitePage, records: SearchRecord[]) =>
  HISTORY_NAME.test(`${data.title} ${route.replace(/[_-]/g, ' ')}`) ||
  records.filter(({ heading = '' }) => VERSION_OR_DATE.test(heading)).length >=
    Math.max(MIN_VERSIONS, records.length / 8);

/** What a page's score is multiplied by. With 0 it is left out of the index. */
export const pageWeight = (page: SitePage): number =>
  settingOf(page).data ?? (isHistory(page, page.searchRecords ?? []) ? HISTORY_WEIGHT : 1);
