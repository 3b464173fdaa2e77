import { docSearchTag } from '@lectern/theme/model';
import { contentHash, type SiteHost } from '../../toolkit.ts';
import type { SearchablePage } from './searchablePages.ts';

/** Algolia refuses records over 10 kB, and a character may take three bytes. */
const PIECE = /\S.{0,1500}(?=\s|$)|\S.{0,1500}/gsu;

// DocSearch treats a record's text as HTML.
const asHtml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The records that DocSearch's crawler would make of the pages. */
export function algoliaRecords(site: SiteHost, pages: SearchablePage[]) {
  const { locale, title: siteTitle } = site;
  return pages.flatMap(({ href, title, trail, docs, records }) => {
    const pageUrl = site.absoluteUrl(href);
    const entries = records.flatMap(({ anchor, heading, text, code = '', keywords = [] }) => {
      const lvl2 = heading === undefined ? null : asHtml(heading);
      const place = {
        url: anchor === undefined ? pageUrl : `${pageUrl}#${encodeURIComponent(anchor)}`,
        anchor: anchor ?? null,
        hierarchy: { lvl0: asHtml(trail.at(-1) ?? siteTitle), lvl1: asHtml(title), lvl2 },
      };
      const pieces = [text, code].flatMap((part) => part.match(PIECE) ?? []);
      return [
        {
          ...place,
          type: lvl2 === null ? 'lvl1' : 'lvl2',
          content: null,
          keywords: keywords.join(' ').match(PIECE)?.[0],
          level: lvl2 === null ? 90 : 80,
        },
        ...pieces.map((piece) => ({ ...place, type: 'content', content: asHtml(piece), level: 0 })),
      ];
    });
    return entries.map(({ level, ...entry }, position) => ({
      objectID: `${position}-${contentHash(href)}`,
      ...entry,
      url_without_anchor: pageUrl,
      language: locale.code,
      version: docs?.version,
      docusaurus_tag: docSearchTag(docs),
      weight: { pageRank: 0, level, position },
    }));
  });
}
