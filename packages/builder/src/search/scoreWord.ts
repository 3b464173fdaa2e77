import MiniSearch from 'minisearch';
import { FIELDS, frequencyOfPosting, placeOfPosting, readPostings, type Field } from './format.ts';
import type { IndexFiles } from './IndexFiles.ts';
import type { Variants } from './variants.ts';

/** How well each section matches one word of a query. */
export interface WordScores {
  /** By section. The title counts for a page's first section. */
  sections: Float32Array;
  /** The title's part alone, at each page's first section. */
  titles: Float32Array;
  /** Near 0 for a word that is everywhere, and 1 for one that is in a single section. */
  rarity: number;
  terms: string[];
}

const BOOST: Record<Field, number> = { title: 4, heading: 2.2, keywords: 1.4, text: 1 };

const BM25 = { k: 1.4, b: 0, d: 0.1 };

const TITLE = FIELDS.indexOf('title');

const TERM = 'word';

// Frequencies are rounded to steps on a log scale, so that there are few to score.
const STEPS = 96;
const STEPS_PER_DOUBLING = 8;
const STEP_OF_ONE = 48;

const stepOf = (frequency: number) =>
  Math.max(0, Math.min(STEPS - 1, Math.round(Math.log2(frequency) * STEPS_PER_DOUBLING) + STEP_OF_ONE));

/**
 * MiniSearch's score for each step of frequency in a field, given how many sections are at each. The builder has
 * allowed for length already, so those sections score the same, and one document can stand for thousands of them.
 */
function scoresOf(field: Field, counts: Int32Array, total: number): Float32Array {
  const scores = new Float32Array(STEPS);
  const steps = [...counts.keys()].filter((step) => counts[step]);
  if (steps.length === 0) return scores;
  const matching = counts.reduce((sum, count) => sum + count);
  const byId = <Value>(valueOf: (step: number) => Value) =>
    Object.fromEntries(steps.map((step, id) => [id, valueOf(step)]));
  const miniSearch = MiniSearch.loadJS(
    {
      serializationVersion: 2,
      // Scaled so that the word is as rare among these documents as it is among all sections.
      documentCount: ((total + 1) * (steps.length + 0.5)) / (matching + 0.5) - 1,
      nextId: steps.length,
      documentIds: byId((step) => step),
      fieldIds: { [field]: 0 },
      fieldLength: byId(() => [1]),
      averageFieldLength: [1],
      storedFields: {},
      index: [[TERM, { 0: byId((step) => 2 ** ((step - STEP_OF_ONE) / STEPS_PER_DOUBLING)) }]],
    },
    { fields: [field], searchOptions: { boost: BOOST, bm25: BM25 } },
  );
  for (const { id, score } of miniSearch.search(TERM)) scores[id] = score;
  return scores;
}

// Each loop below is all that its function does. A browser compiles a long loop while it runs, and throws that work
// away on reaching code after it that has not run yet, so the next key would pay for it again.

/** Where any of a word's variants are. */
interface Occurrences {
  /** The places that have one, in no order. */
  places: Int32Array;
  placeCount: number;
  /** How many sections have one. */
  matching: number;
  /** By place. */
  frequencies: Float32Array;
  /** By section: the worth of the best variant in it. */
  bestWorth: Float32Array;
}

function addPostings(found: Occurrences, postings: Int32Array, worth: number): void {
  const { places, frequencies, bestWorth } = found;
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] ?? 0;
    const place = placeOfPosting(posting);
    const section = Math.floor(place / FIELDS.length);
    const frequency = frequencies[place] ?? 0;
    const best = bestWorth[section] ?? 0;
    places[found.placeCount] = place;
    found.placeCount += Number(frequency === 0);
    found.matching += Number(best === 0);
    frequencies[place] = frequency + frequencyOfPosting(posting) * worth;
    bestWorth[section] = Math.max(best, worth);
  }
}

/** Writes the field and step of each place as one number, and how many places have each such number. */
function countSteps({ places, frequencies }: Occurrences, steps: Int32Array, counts: Int32Array): void {
  for (let at = 0; at < steps.length; at++) {
    const place = places[at] ?? 0;
    const step = (place % FIELDS.length) * STEPS + stepOf(frequencies[place] ?? 0);
    steps[at] = step;
    counts[step] = (counts[step] ?? 0) + 1;
  }
}

function addScores(
  { places, bestWorth }: Occurrences,
  steps: Int32Array,
  scores: Float32Array,
  { sections, titles }: WordScores,
): void {
  for (let at = 0; at < steps.length; at++) {
    const place = places[at] ?? 0;
    const section = Math.floor(place / FIELDS.length);
    const score = (scores[steps[at] ?? 0] ?? 0) * Math.sqrt(bestWorth[section] ?? 0);
    sections[section] = (sections[section] ?? 0) + score;
    titles[section] = (titles[section] ?? 0) + score * Number(place % FIELDS.length === TITLE);
  }
}

async function occurrencesOf(index: IndexFiles, variants: Variants): Promise<Occurrences> {
  const lists = await Promise.all(
    [...variants].map(async ([term, worth]) => ({
      worth,
      written: (await index.postingsAround(term)).get(term) ?? '',
    })),
  );
  const mostPostings = lists.reduce((sum, { written }) => sum + written.length, 0);
  const found: Occurrences = {
    places: new Int32Array(mostPostings),
    placeCount: 0,
    matching: 0,
    frequencies: new Float32Array(index.sectionCount * FIELDS.length),
    bestWorth: new Float32Array(index.sectionCount),
  };
  const postings = new Int32Array(mostPostings);
  for (const { worth, written } of lists)
    addPostings(found, postings.subarray(0, readPostings(written, postings)), worth);
  return found;
}

/** A word's variants count as one term: a rare form of a common word must not count as rare. */
export async function scoreWord(index: IndexFiles, variants: Variants): Promise<WordScores> {
  const { sectionCount } = index;
  const found = await occurrencesOf(index, variants);
  const steps = new Int32Array(found.placeCount);
  const counts = new Int32Array(FIELDS.length * STEPS);
  countSteps(found, steps, counts);
  const scores = new Float32Array(counts.length);
  for (const [at, field] of FIELDS.entries())
    scores.set(scoresOf(field, counts.subarray(at * STEPS, (at + 1) * STEPS), sectionCount), at * STEPS);

  const word: WordScores = {
    sections: new Float32Array(sectionCount),
    titles: new Float32Array(sectionCount),
    rarity: Math.log(1 + sectionCount / Math.max(1, found.matching)) / Math.log(1 + sectionCount),
    terms: [...variants.keys()],
  };
  addScores(found, steps, scores, word);
  return word;
}
