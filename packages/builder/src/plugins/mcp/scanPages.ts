// Search for a site that has no index of its own, because Algolia holds it or search is off.
import { encodePath, type SearchResult } from '@lectern/theme/model';
import { markdownSections, plainText } from '../../search/markdownSections.ts';
import type { Docs } from './Docs.ts';
import { routeIn } from './routes.ts';

const EXCERPT_LENGTH = 200;
const WEIGHTS = { title: 4, heading: 2, text: 1 };

async function readAllPages(docs: Docs) {
  const parts = ((await docs.read(`${docs.base}llms-full.txt`)) ?? '')
    .split(/^---\n\nSource: (\S+)\n/m)
    .slice(1);
  return parts.flatMap((url, at) => {
    if (at % 2 === 1) return [];
    const sections = markdownSections(parts[at + 1] ?? '').map(({ heading, body }) => ({
      heading,
      body,
      lowerHeading: heading.toLowerCase(),
      lowerBody: body.toLowerCase(),
    }));
    return { route: routeIn(url), sections };
  });
}

/** The pages of the latest versions that have the most words of the query, the rare ones above all. */
export async function scanPages(docs: Docs, query: string, limit: number): Promise<SearchResult[]> {
  const pages = await docs.once(readAllPages);
  const segments = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(query.toLowerCase())];
  const words = [
    ...new Set(segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)),
  ].map((word) => {
    const having = pages.filter(({ sections }) =>
      sections.some(({ lowerHeading, lowerBody }) => lowerHeading.includes(word) || lowerBody.includes(word)),
    );
    return { word, rarity: Math.log(1 + pages.length / (1 + having.length)) };
  });
  words.sort((a, b) => b.rarity - a.rarity);
  const share = (text: string) =>
    words.reduce((sum, { word, rarity }) => sum + (text.includes(word) ? rarity : 0), 0);

  const ranked = pages.flatMap(({ route, sections }) => {
    const [top] = sections;
    const [best] = sections
      .map((section) => ({
        section,
        score: WEIGHTS.heading * share(section.lowerHeading) + WEIGHTS.text * share(section.lowerBody),
      }))
      .sort((a, b) => b.score - a.score);
    return top && best?.score
      ? { route, top, section: best.section, score: best.score + WEIGHTS.title * share(top.lowerHeading) }
      : [];
  });
  return ranked
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ route, top, section }) => {
      const match = words.map(({ word }) => section.lowerBody.indexOf(word)).find((at) => at !== -1) ?? 0;
      const start = Math.max(section.body.lastIndexOf('\n', match) + 1, match - EXCERPT_LENGTH / 2);
      const excerpt = [plainText(section.body.slice(start, start + EXCERPT_LENGTH)).toWellFormed()];
      const href = encodePath(route);
      const heading = section === top ? undefined : [section.heading];
      return { href, title: [top.heading], trail: [], hits: [{ href, heading, excerpt }] };
    });
}
