import type { SearchVersions } from '@lectern/theme/model';
import type { IndexFiles } from './IndexFiles.ts';
import type { QueryWord } from './readQuery.ts';

interface RankedSection {
  number: number;
  score: number;
}

export interface RankedPage {
  score: number;
  /** The few that match best, in order. */
  sections: RankedSection[];
}

const SECTIONS_PER_PAGE = 3;
/** What a word in the page's title adds to each of its sections. */
const TITLE_CONTEXT = 0.5;
/** What a page gains from each further section that matches, halving each time. */
const FURTHER_SECTIONS = 0.15;
/** How much of the query a page may lack, if the query is long or few pages have all of it. */
const TOLERANCE = 0.5;
const FEW_PAGES = 3;
/** All of the query, allowing for rounding. */
const ALL = 0.999;

/** A guide comes before a generated reference page with the same title. */
const OUTSIDE_DOCS = 0.75;

/** The runs of pages that lie in the given versions. */
function runsIn({ manifest }: IndexFiles, versions: SearchVersions = {}) {
  let end = 0;
  return manifest.scopes.flatMap(({ area, version, pages }) => {
    end += pages;
    const isSearched = area === undefined || !Object.hasOwn(versions, area) || versions[area] === version;
    return isSearched ? { start: end - pages, end, weight: area === undefined ? OUTSIDE_DOCS : 1 } : [];
  });
}

interface WeightedWord extends Pick<QueryWord, 'sections' | 'titles'> {
  weight: number;
  /** How much of the query it is. */
  share: number;
  /** The first section of the last page that had it. */
  lastSeenOn: number;
}

/** Writes the score of each section from `top` to `end`, and gives how much of the query their page has. */
function scoreSections(words: WeightedWord[], top: number, end: number, scores: Float32Array): number {
  let coverage = 0;
  for (let number = top; number < end; number++) {
    let sum = 0;
    let covered = 0;
    let addsToTitle = false;
    // An iterator costs more than the rest of this until the browser has optimised it.
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (!word) break;
      const own = word.sections[number] ?? 0;
      const inTitle = number === top ? 0 : (word.titles[top] ?? 0);
      if (own === 0 && inTitle === 0) continue;
      sum += (own + inTitle * TITLE_CONTEXT) * word.weight;
      covered += word.share;
      addsToTitle ||= own > 0 && word.share > 0;
      if (word.lastSeenOn !== top) coverage += word.share;
      word.lastSeenOn = top;
    }
    if (addsToTitle) scores[number] = sum * covered * Math.sqrt(covered);
  }
  return coverage;
}

/** A page's score, from its three best sections. */
function scorePage(scores: Float32Array, top: number, end: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  for (let number = top; number < end; number++) {
    const score = scores[number] ?? 0;
    third = Math.max(third, Math.min(second, score));
    second = Math.max(second, Math.min(first, score));
    first = Math.max(first, score);
  }
  return first + FURTHER_SECTIONS * (second + third / 2);
}

/** The highest `limit` scores above zero, with their positions from `start`. Equal ones keep their order. */
function highest(scores: Float32Array, limit: number, start = 0): RankedSection[] {
  const floor = scores.toSorted().at(-limit) ?? 0;
  const found: RankedSection[] = [];
  scores.forEach((score, at) => score > 0 && score >= floor && found.push({ number: start + at, score }));
  return found.sort((a, b) => b.score - a.score).slice(0, limit);
}

/**
 * Counts the pages that match, and gives the best `limit`. A section that has all the words beats one that has a
 * few of them many times. It runs over the whole site at every key, so only those few pages become objects.
 */
export function rank(
  index: IndexFiles,
  words: QueryWord[],
  versions: SearchVersions | undefined,
  limit: number,
): { total: number; pages: RankedPage[] } {
  const needed = words.filter(({ bonus }) => bonus === undefined);
  const known = needed.filter(({ terms }) => terms.length > 0);
  if (known.length === 0 || known.length < needed.length / 2) return { total: 0, pages: [] };
  const totalRarity = known.reduce((sum, { rarity }) => sum + rarity, 0);
  const weighted = words.map((word) => ({
    sections: word.sections,
    titles: word.titles,
    weight: (word.bonus ?? 1) * Math.sqrt(word.rarity),
    share: known.includes(word) ? word.rarity / totalRarity : 0,
    lastSeenOn: -1,
  }));

  const { pageStarts } = index;
  const sectionScores = new Float32Array(index.sectionCount);
  const scores = new Float32Array(index.manifest.pages.length);
  const coverages = new Float32Array(scores.length);
  let bestCoverage = 0;
  for (const run of runsIn(index, versions)) {
    for (let page = run.start; page < run.end; page++) {
      const top = pageStarts[page] ?? 0;
      const end = pageStarts[page + 1] ?? 0;
      const coverage = scoreSections(weighted, top, end, sectionScores);
      scores[page] = scorePage(sectionScores, top, end) * coverage * run.weight;
      if (scores[page]) coverages[page] = coverage;
      bestCoverage = Math.max(bestCoverage, coverages[page] ?? 0);
    }
  }

  const covering = (share: number) =>
    coverages.reduce((count, coverage) => count + Number(coverage > bestCoverage * share), 0);
  const share = known.length <= 2 && covering(ALL) >= FEW_PAGES ? ALL : 1 - TOLERANCE;
  const kept = scores.map((score, page) => ((coverages[page] ?? 0) > bestCoverage * share ? score : 0));
  const pages = highest(kept, limit).map(({ number, score }) => {
    const top = pageStarts[number];
    return {
      score,
      sections: highest(sectionScores.subarray(top, pageStarts[number + 1]), SECTIONS_PER_PAGE, top),
    };
  });
  return { total: covering(share), pages };
}
