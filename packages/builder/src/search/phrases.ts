// The index has no positions, so a phrase is looked for in the text of the sections that have all of its words.
import type { SearchVersions } from '@lectern/theme/model';
import type { IndexFiles } from './IndexFiles.ts';
import type { Language } from './language.ts';
import { pageRangesIn } from './rank.ts';
import type { QueryReader, QueryWord } from './readQuery.ts';
import { isUnspaced, WORD } from './words.ts';

const QUOTED = /["“”„«»「『]([^"“”„«»「」『』]+)["“”«»」』]/g;

const MAX_PHRASES = 3;

/** How many files of text are read at once. More are read only while nothing has been found. */
const FILES_IN_A_ROUND = 20;
const MAX_ROUNDS = 5;

export const phrasesIn = (query: string): string[] =>
  [...query.matchAll(QUOTED)]
    .flatMap(([, phrase = '']) => (phrase.match(WORD) ? phrase : []))
    .slice(0, MAX_PHRASES);

/** The words of a text with spaces around each, and with no punctuation. */
function spaced(text: string, { fold }: Language): string {
  const words = (text.match(WORD) ?? []).map((word) =>
    isUnspaced(word) ? fold(word).replace(/./gu, '$& ').trim() : fold(word).replace(/[._-]+/g, ' '),
  );
  return ` ${words.join(' ')} `;
}

/** The sections that have all the words, with the likeliest first. */
function candidates(index: IndexFiles, words: QueryWord[], versions?: SearchVersions): number[] {
  const needed = words.filter(({ bonus }) => bonus === undefined);
  const found: { section: number; score: number }[] = [];
  for (const { start, end } of pageRangesIn(index, versions))
    for (let section = index.pageStarts[start] ?? 0; section < (index.pageStarts[end] ?? 0); section++)
      if (needed.every(({ sections }) => sections.found[section]))
        found.push({
          section,
          score: words.reduce((sum, { sections }) => sum + (sections.scores[section] ?? 0), 0),
        });
  return found.sort((a, b) => b.score - a.score).map(({ section }) => section);
}

/** By section, 1 for those that have every phrase, word for word. */
export async function sectionsWith(
  phrases: string[],
  index: IndexFiles,
  reader: QueryReader,
  versions?: SearchVersions,
): Promise<Uint8Array> {
  const words = await Promise.all(phrases.map((phrase) => reader.read(`${phrase} `)));
  const wanted = phrases.map((phrase) => spaced(phrase, index.language));
  const sections = candidates(index, words.flat(), versions);
  const files = [...new Set(sections.map((section) => index.textNumber(section)))];
  const found = new Uint8Array(index.sectionCount);

  async function check(number: number) {
    const { page, anchor, heading, text, code = '' } = await index.section(number);
    const name = heading ?? (anchor === undefined ? page.title : '');
    const texts = [name, text, code].map((part) => spaced(part, index.language));
    found[number] = Number(wanted.every((phrase) => texts.some((part) => part.includes(phrase))));
  }

  for (let round = 0; round < MAX_ROUNDS && !found.includes(1); round++) {
    const now = new Set(files.splice(0, FILES_IN_A_ROUND));
    await Promise.all(sections.filter((section) => now.has(index.textNumber(section))).map(check));
  }
  return found;
}
