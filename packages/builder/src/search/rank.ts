import type { SearchVersions } from '@lectern/theme/model';
import type { IndexFiles } from './IndexFiles.ts';
import type { QueryWord } from './readQuery.ts';

interface Ranked {
  number: number;
  score: number;
}

export interface RankedPage extends Ranked {
  /** The few that match best, in order. */
  sections: Ranked[];
}

/** What is searched. */
export interface Scope {
  versions?: SearchVersions;
  /** By section, 1 for those that may be found. All may, without it. */
  sections?: Uint8Array;
}

const SECTIONS_PER_PAGE = 3;

/** What a page gains from its best section. */
const BEST_SECTION = 0.6;
/** What a title or a heading adds when it says what the query says, and no more. */
const WHOLE_NAME = { title: 1.5, heading: 1.6 };
/** What a word in the page's title adds to each of its sections. */
const TITLE_CONTEXT = 0.5;
/** What an identifier adds to the section that has it as its heading, or defines it. */
const DEFINITION = 6;
/** How much of a page's own score goes to its top, when the sections are put in order. */
const TOP_OF_PAGE = 0.5;
/** A word's share of the query is its importance to this power, so that one rare word is not all of it. */
const SHARE_POWER = 0.7;
/** A page that lacks some of the query is listed if it scores this share of the best. */
const WORTH_LISTING = 0.15;
/** All of the query, allowing for rounding. */
const ALL = 0.999;

/** A guide comes before a generated reference page with the same title. */
const OUTSIDE_DOCS = 0.75;

/** The ranges of page numbers that belong to the given versions. */
export function pageRangesIn({ manifest }: IndexFiles, versions: SearchVersions = {}) {
  let end = 0;
  return manifest.scopes.flatMap(({ area, version, pages }) => {
    end += pages;
    const isSearched = area === undefined || !Object.hasOwn(versions, area) || versions[area] === version;
    return isSearched ? { start: end - pages, end, weight: area === undefined ? OUTSIDE_DOCS : 1 } : [];
  });
}

interface WeightedWord extends Pick<QueryWord, 'sections' | 'pages' | 'isIdentifier'> {
  weight: number;
  /** How much of the query it is. */
  share: number;
}

/** One query's pass over the site. It runs at every key, so its results are arrays of numbers. */
class Scoring {
  readonly sections: Float32Array;
  readonly pages: Float32Array;
  /** By page: how much of the query it has. */
  readonly present: Float32Array;
  private readonly words: WeightedWord[];
  private readonly totalWeight: number;
  private readonly allowed?: Uint8Array;

  constructor(index: IndexFiles, words: WeightedWord[], allowed?: Uint8Array) {
    this.sections = new Float32Array(index.sectionCount);
    this.pages = new Float32Array(index.manifest.pages.length);
    this.present = new Float32Array(this.pages.length);
    this.words = words;
    this.totalWeight = words.reduce((sum, { weight, share }) => sum + (share && weight), 0);
    this.allowed = allowed;
  }

  /** A page's score is its own, for being about the words, plus that of its best section, for having them together. */
  scorePage(page: number, top: number, end: number, pageWeight: number): void {
    let sum = 0;
    let covered = 0;
    let present = 0;
    let named = 0;
    let ofTitle = 0;
    // An iterator costs more than the rest of this until the browser has optimised it.
    for (let at = 0; at < this.words.length; at++) {
      const word = this.words[at];
      const found = word?.pages.found[page];
      if (!word || !found) continue;
      sum += (word.pages.scores[page] ?? 0) * word.weight;
      covered += found * word.share;
      present += word.share;
      named += (word.pages.named[page] ?? 0) * word.share;
      ofTitle += word.share && (word.pages.nameShares[page] ?? 0);
    }
    if (covered === 0) return;
    let best = 0;
    for (let section = top; section < end; section++) best = Math.max(best, this.scoreSection(section, page));
    if (best === 0) return;
    const title = WHOLE_NAME.title * named * Math.min(1, ofTitle) * this.totalWeight;
    this.pages[page] = (sum + title + BEST_SECTION * best) * covered * pageWeight;
    this.present[page] = present;
    // A reader who asks for what the title says wants the top of the page.
    if (this.sections[top]) this.sections[top] += named ** 4 * (title + TOP_OF_PAGE * sum);
  }

  private scoreSection(section: number, page: number): number {
    if (this.allowed?.[section] === 0) return 0;
    let sum = 0;
    let covered = 0;
    let own = 0;
    let named = 0;
    let ofHeading = 0;
    for (let at = 0; at < this.words.length; at++) {
      const word = this.words[at];
      if (!word) break;
      const found = word.sections.found[section] ?? 0;
      const inTitle = word.pages.named[page] ?? 0;
      covered += Math.max(found, inTitle) * word.share;
      sum += TITLE_CONTEXT * inTitle * word.weight;
      if (found === 0) continue;
      sum += (word.sections.scores[section] ?? 0) * word.weight;
      if (word.isIdentifier && word.sections.named[section] === 1)
        sum += DEFINITION * word.weight * word.share;
      own += word.share;
      named += (word.sections.named[section] ?? 0) * word.share;
      ofHeading += word.share && (word.sections.nameShares[section] ?? 0);
    }
    if (own === 0) return 0;
    const heading = WHOLE_NAME.heading * named * Math.min(1, ofHeading) * this.totalWeight;
    return (this.sections[section] = (sum + heading) * covered * Math.sqrt(covered));
  }
}

/** The highest `limit` scores above zero, with their positions from `start`. Equal ones keep their order. */
function highest(scores: Float32Array, limit: number, start = 0): Ranked[] {
  const floor = scores.toSorted().at(-limit) ?? 0;
  const found: Ranked[] = [];
  scores.forEach((score, at) => score > 0 && score >= floor && found.push({ number: start + at, score }));
  return found.sort((a, b) => b.score - a.score).slice(0, limit);
}

/** Counts the pages that match, and gives the best `limit`. A word that a page lacks lowers it, and does not rule it out. */
export function rank(
  index: IndexFiles,
  words: QueryWord[],
  scope: Scope,
  limit: number,
): { total: number; pages: RankedPage[] } {
  const needed = words.filter(({ bonus }) => bonus === undefined);
  const known = needed.filter(({ variants }) => variants.size > 0);
  if (known.length === 0 || known.length < needed.length / 2) return { total: 0, pages: [] };
  const totalRarity = known.reduce((sum, { importance }) => sum + importance ** SHARE_POWER, 0);
  const weighted = words.map((word) => ({
    sections: word.sections,
    pages: word.pages,
    isIdentifier: word.isIdentifier,
    weight: (word.bonus ?? 1) * word.importance,
    share: known.includes(word) ? word.importance ** SHARE_POWER / totalRarity : 0,
  }));

  const { pageStarts, manifest } = index;
  const scoring = new Scoring(index, weighted, scope.sections);
  for (const { start, end, weight } of pageRangesIn(index, scope.versions))
    for (let page = start; page < end; page++)
      scoring.scorePage(
        page,
        pageStarts[page] ?? 0,
        pageStarts[page + 1] ?? 0,
        weight * (manifest.weights?.[page] ?? 1),
      );

  const floor = scoring.pages.reduce((most, score) => Math.max(most, score), 0) * WORTH_LISTING;
  const listed = scoring.pages.map((score, page) =>
    score >= floor || (scoring.present[page] ?? 0) > ALL ? score : 0,
  );
  const pages = highest(listed, limit).map((page) => {
    const top = pageStarts[page.number];
    const scores = scoring.sections.subarray(top, pageStarts[page.number + 1]);
    return { ...page, sections: highest(scores, SECTIONS_PER_PAGE, top) };
  });
  return { total: listed.reduce((count, score) => count + Number(score > 0), 0), pages };
}
