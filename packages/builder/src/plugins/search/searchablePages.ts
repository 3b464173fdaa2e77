import { basename } from 'node:path/posix';
import type { DocsPlace, SearchRecord } from '@lectern/theme/model';
import type { SiteHost, SitePage } from '../../toolkit.ts';

/** A page as either provider indexes it. */
export interface SearchablePage {
  href: string;
  title: string;
  trail: string[];
  docs?: Pick<DocsPlace, 'area' | 'version'>;
  /** The first is the top of the page. */
  records: SearchRecord[];
}

const compare = (a = '', b = '') => (a < b ? -1 : Number(a > b));

/** The listed pages that have records, in an order that depends on nothing but the pages. */
export function searchablePages(pages: SitePage[], site: SiteHost): SearchablePage[] {
  const found: SearchablePage[] = [];
  for (const { route, data: page, searchRecords, keywords = [], tabTitle, unlisted } of pages) {
    const doc = page.kind === 'doc' ? page : undefined;
    if (!searchRecords || unlisted) continue;
    const isTop = ({ anchor, heading }: SearchRecord) => anchor === undefined && heading === undefined;
    const tops = searchRecords.filter(isTop);
    const otherTitle = tabTitle !== undefined && tabTitle !== page.title ? [tabTitle] : [];
    const top: SearchRecord = {
      text: [doc?.lead, ...tops.map(({ text }) => text)].filter(Boolean).join('\n'),
      code: tops.flatMap(({ code }) => code ?? []).join('\n\n') || undefined,
      keywords: [
        basename(route),
        ...otherTitle,
        ...keywords,
        ...tops.flatMap((record) => record.keywords ?? []),
      ],
    };
    found.push({
      href: site.url(route),
      title: page.title,
      trail: (doc?.breadcrumbs ?? []).slice(0, -1).map(({ label }) => label),
      docs: doc?.docs,
      records: [top, ...searchRecords.filter((record) => !isTop(record))],
    });
  }
  return found.sort(
    (a, b) =>
      compare(a.docs?.area, b.docs?.area) ||
      compare(a.docs?.version, b.docs?.version) ||
      compare(a.href, b.href),
  );
}
