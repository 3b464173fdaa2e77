import { basename } from 'node:path/posix';
import type { DocsPlace, SearchRecord } from '@lectern/theme/model';
import type { SiteHost, SitePage } from '../../toolkit.ts';
import { linkTextsOf, type LinkText } from './linkTexts.ts';
import { pageWeight } from './pageWeight.ts';

export interface SearchableRecord extends Omit<SearchRecord, 'links'> {
  /** What other pages call it. */
  linkTexts?: LinkText[];
}

/** A page as either provider indexes it. */
export interface SearchablePage {
  href: string;
  title: string;
  trail: string[];
  docs?: Pick<DocsPlace, 'area' | 'version'>;
  /** The first is the top of the page. */
  records: SearchableRecord[];
  /** What its score is multiplied by, 1 by default. */
  weight?: number;
}

const compare = (a = '', b = '') => (a < b ? -1 : Number(a > b));

/** The listed pages that have records, in an order that depends on nothing but the pages. */
export function searchablePages(pages: SitePage[], site: SiteHost): SearchablePage[] {
  const found: SearchablePage[] = [];
  const listed = pages.filter(({ unlisted }) => !unlisted);
  const linkTextsTo = linkTextsOf(
    listed.map(({ route, searchRecords = [] }) => ({ href: site.url(route), records: searchRecords })),
  );
  for (const sitePage of listed) {
    const { route, data: page, searchRecords, keywords = [], tabTitle } = sitePage;
    const href = site.url(route);
    const weight = pageWeight(sitePage);
    const doc = page.kind === 'doc' ? page : undefined;
    if (!searchRecords || weight === 0) continue;
    const isTop = ({ anchor, heading }: SearchRecord) => anchor === undefined && heading === undefined;
    const tops = searchRecords.filter(isTop);
    const otherTitles = new Set(
      [page.title, tabTitle, doc?.breadcrumbs.at(-1)?.label].flatMap((one) => one ?? []),
    );
    const top: SearchRecord = {
      text: [doc?.lead, ...tops.map(({ text }) => text)].filter(Boolean).join('\n'),
      code: tops.flatMap(({ code }) => code ?? []).join('\n\n') || undefined,
      defines: tops.flatMap(({ defines = [] }) => defines),
      keywords: [
        basename(route),
        ...[...otherTitles].slice(1),
        ...keywords,
        ...tops.flatMap((record) => record.keywords ?? []),
      ],
    };
    found.push({
      href,
      title: page.title,
      trail: (doc?.breadcrumbs ?? []).slice(0, -1).map(({ label }) => label),
      docs: doc?.docs,
      records: [top, ...searchRecords.filter((record) => !isTop(record))].map((record) => ({
        ...record,
        links: undefined,
        linkTexts: linkTextsTo(href, record.anchor),
      })),
      weight,
    });
  }
  return found.sort(
    (a, b) =>
      compare(a.docs?.area, b.docs?.area) ||
      compare(a.docs?.version, b.docs?.version) ||
      compare(a.href, b.href),
  );
}
