import type { SearchCoverage } from '@lectern/theme/model';
import type { QueryWord } from './readQuery.ts';

/** How much of a query a section has. Unlike its score, this means the same for every query. */
export function coverageOf(words: QueryWord[], page: number, section: number): SearchCoverage {
  const needed = words.filter(({ bonus }) => bonus === undefined);
  const whole = needed.reduce((sum, { importance }) => sum + importance, 0);
  const shareOf = (confidence: (word: QueryWord) => (number | undefined)[]) =>
    needed.reduce(
      (sum, word) => sum + word.importance * Math.max(...confidence(word).map((one) => one ?? 0)),
      0,
    ) / whole;
  return {
    section: shareOf(({ sections, pages }) => [sections.found[section], pages.named[page]]),
    page: shareOf(({ pages }) => [pages.found[page]]),
    subject: shareOf(({ sections, pages, described }) => [
      sections.named[section],
      pages.named[page],
      described[page],
    ]),
  };
}
