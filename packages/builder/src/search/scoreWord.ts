import { FIELDS, shareOfName } from './format.ts';
import type { IndexFiles } from './IndexFiles.ts';
import { frequencyOfPosting, placeOfPosting, readPostings } from './postings.ts';
import type { Variants } from './variants.ts';

/** How one word of a query matches each section, or each page. */
export interface Matches {
  scores: Float32Array;
  /** How sure the match is: 1 for the word itself, less for a guess or a synonym, and 0 for none. */
  found: Float32Array;
  /** The same for the heading or the title alone. */
  named: Float32Array;
  /** How much of the heading or the title the word is. */
  nameShares: Float32Array;
}

export interface WordScores {
  sections: Matches;
  pages: Matches;
  /** By page: how sure a match among its keywords and the texts of links to it is. */
  described: Float32Array;
  /** Near 0 for a word that is everywhere, and 1 for one that is in a single section or in none. */
  rarity: number;
}

/**
 * What each adds to a score at most. A page's description is its keywords, route, trail, first sentence and the texts
 * of links to it. `spread` is for a word that runs through the whole page.
 */
const BOOST = { title: 1.6, description: 2.4, spread: 2, heading: 1.5, keywords: 0.8, text: 1 };

/** BM25's `k`: the frequency that earns half of the boost. */
const HALFWAY = { name: 1, keywords: 1.2, text: 1.4, spread: 1.5 };

/** BM25's `b` and the usual length of a page, in sections. */
const PAGE_LENGTH = { b: 0.7, usual: 6 };

/** What each adds to a word's spread, beside a section's text. */
const SPREAD = { heading: 2, keywords: 0.5 };

/** As in `FIELDS`. */
const [TITLE, HEADING, KEYWORDS, TEXT] = [0, 1, 2, 3] as const;

const saturated = (frequency: number, halfway: number) => frequency / (frequency + halfway);

/** Where any of a word's variants are, by place. */
interface Occurrences {
  /** Each occurrence counts for its variant's worth. */
  frequencies: Float32Array;
  /** The worth of the best variant. */
  worths: Float32Array;
}

// Each long loop below has its own function. A browser optimises such a loop while it runs, but discards that work
// when it reaches code after the loop that has not run yet. The next key press would then be slow again.

function addPostings({ frequencies, worths }: Occurrences, postings: Int32Array, worth: number): void {
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] ?? 0;
    const place = placeOfPosting(posting);
    frequencies[place] = (frequencies[place] ?? 0) + frequencyOfPosting(posting) * worth;
    worths[place] = Math.max(worths[place] ?? 0, worth);
  }
}

async function occurrencesOf(index: IndexFiles, variants: Variants): Promise<Occurrences> {
  const lists = await Promise.all(
    [...variants].map(async ([term, worth]) => ({
      worth,
      written: (await index.postingsAround(term)).get(term) ?? '',
    })),
  );
  const places = index.sectionCount * FIELDS.length;
  const found = { frequencies: new Float32Array(places), worths: new Float32Array(places) };
  const postings = new Int32Array(Math.max(0, ...lists.map(({ written }) => written.length)));
  for (const { worth, written } of lists)
    addPostings(found, postings.subarray(0, readPostings(written, postings)), worth);
  return found;
}

/** BM25's term for one place, from 0 to 1. A lesser variant lowers it twice: as a frequency, and as a whole. */
function strength({ frequencies, worths }: Occurrences, place: number, halfway: number): number {
  const frequency = frequencies[place] ?? 0;
  return frequency && saturated(frequency, halfway) * Math.sqrt(worths[place] ?? 0);
}

function setName(matches: Matches, at: number, { frequencies, worths }: Occurrences, place: number): void {
  const worth = worths[place] ?? 0;
  if (worth === 0) return;
  matches.named[at] = Math.sqrt(worth);
  matches.nameShares[at] = shareOfName((frequencies[place] ?? 0) / worth) * Math.sqrt(worth);
}

/** Scores a page and its sections, and gives how many of them have the word. */
function scorePage(found: Occurrences, word: WordScores, page: number, top: number, end: number): number {
  const { worths } = found;
  const { sections, pages } = word;
  let matching = 0;
  let spread = 0;
  let bestWorth = 0;
  for (let section = top; section < end; section++) {
    const place = section * FIELDS.length;
    const worth = Math.max(
      worths[place + TITLE] ?? 0,
      worths[place + HEADING] ?? 0,
      worths[place + KEYWORDS] ?? 0,
      worths[place + TEXT] ?? 0,
    );
    if (worth === 0) continue;
    // The title is the heading of the top of its page.
    const name = place + (worths[place + TITLE] ? TITLE : HEADING);
    const heading = strength(found, name, HALFWAY.name);
    const text = strength(found, place + TEXT, HALFWAY.text);
    const keywords = strength(found, place + KEYWORDS, HALFWAY.keywords);
    sections.scores[section] = BOOST.heading * heading + BOOST.keywords * keywords + BOOST.text * text;
    sections.found[section] = Math.sqrt(worth);
    setName(sections, section, found, name);
    bestWorth = Math.max(bestWorth, worth);
    spread += SPREAD.heading * heading + SPREAD.keywords * keywords + text;
    matching++;
  }
  if (matching === 0) return 0;
  const place = top * FIELDS.length;
  const length = 1 - PAGE_LENGTH.b + (PAGE_LENGTH.b * (end - top)) / PAGE_LENGTH.usual;
  pages.scores[page] =
    BOOST.title * strength(found, place + TITLE, HALFWAY.name) +
    BOOST.description * strength(found, place + KEYWORDS, HALFWAY.keywords) +
    BOOST.spread * saturated(spread / length, HALFWAY.spread);
  pages.found[page] = Math.sqrt(bestWorth);
  word.described[page] = Math.sqrt(worths[place + KEYWORDS] ?? 0);
  setName(pages, page, found, place + TITLE);
  return matching;
}

function scorePages(found: Occurrences, word: WordScores, pageStarts: number[]): number {
  let matching = 0;
  for (let page = 0; page < pageStarts.length - 1; page++)
    matching += scorePage(found, word, page, pageStarts[page] ?? 0, pageStarts[page + 1] ?? 0);
  return matching;
}

const noMatches = (count: number): Matches => ({
  scores: new Float32Array(count),
  found: new Float32Array(count),
  named: new Float32Array(count),
  nameShares: new Float32Array(count),
});

/** A word's variants count as one term: a rare form of a common word must not count as rare. */
export async function scoreWord(index: IndexFiles, variants: Variants): Promise<WordScores> {
  const { sectionCount, pageStarts, manifest } = index;
  const found = await occurrencesOf(index, variants);
  const word: WordScores = {
    sections: noMatches(sectionCount),
    pages: noMatches(manifest.pages.length),
    described: new Float32Array(manifest.pages.length),
    rarity: 1,
  };
  const matching = scorePages(found, word, pageStarts);
  if (matching > 0) word.rarity = Math.log(1 + sectionCount / matching) / Math.log(1 + sectionCount);
  return word;
}
