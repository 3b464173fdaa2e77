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

// The loops below are functions of their own, with no callbacks: a browser drops the code that it has compiled for
// a loop when a later key brings it a new callback.

/** The places that have any of a word's variants. */
interface Occurrences {
  places: Int32Array;
  /** By place. */
  frequencies: Float32Array;
  /** By section: the worth of the best variant in it. */
  bestWorth: Float32Array;
  /** How many sections have one. */
  matching: number;
}

function occurrencesOf(lists: { worth: number; postings: Int32Array }[], sectionCount: number): Occurrences {
  const places = new Int32Array(lists.reduce((sum, { postings }) => sum + postings.length, 0));
  const frequencies = new Float32Array(sectionCount * FIELDS.length);
  const bestWorth = new Float32Array(sectionCount);
  let count = 0;
  let matching = 0;
  for (const { worth, postings } of lists) {
    for (let at = 0; at < postings.length; at++) {
      const posting = postings[at] ?? 0;
      const place = placeOfPosting(posting);
      const section = Math.floor(place / FIELDS.length);
      if (frequencies[place] === 0) places[count++] = place;
      frequencies[place] = (frequencies[place] ?? 0) + frequencyOfPosting(posting) * worth;
      if (bestWorth[section] === 0) matching++;
      bestWorth[section] = Math.max(bestWorth[section] ?? 0, worth);
    }
  }
  return { places: places.subarray(0, count), frequencies, bestWorth, matching };
}

/** The field and step of each place as one number, and how many places have each such number. */
function stepsOf({ places, frequencies }: Occurrences): { steps: Int32Array; counts: Int32Array } {
  const steps = new Int32Array(places.length);
  const counts = new Int32Array(FIELDS.length * STEPS);
  for (let at = 0; at < places.length; at++) {
    const place = places[at] ?? 0;
    const step = (place % FIELDS.length) * STEPS + stepOf(frequencies[place] ?? 0);
    steps[at] = step;
    counts[step] = (counts[step] ?? 0) + 1;
  }
  return { steps, counts };
}

function bySection({ places, bestWorth }: Occurrences, steps: Int32Array, scores: Float32Array) {
  const sections = new Float32Array(bestWorth.length);
  const titles = new Float32Array(bestWorth.length);
  for (let at = 0; at < places.length; at++) {
    const place = places[at] ?? 0;
    const section = Math.floor(place / FIELDS.length);
    const score = (scores[steps[at] ?? 0] ?? 0) * Math.sqrt(bestWorth[section] ?? 0);
    sections[section] = (sections[section] ?? 0) + score;
    if (FIELDS[place % FIELDS.length] === 'title') titles[section] = score;
  }
  return { sections, titles };
}

/** A word's variants count as one term: a rare form of a common word must not count as rare. */
export async function scoreWord(index: IndexFiles, variants: Variants): Promise<WordScores> {
  const { sectionCount } = index;
  const lists = await Promise.all(
    [...variants].map(async ([term, worth]) => ({
      worth,
      postings: readPostings((await index.postingsAround(term)).get(term) ?? ''),
    })),
  );
  const occurrences = occurrencesOf(lists, sectionCount);
  const { steps, counts } = stepsOf(occurrences);
  const scores = new Float32Array(counts.length);
  for (const [at, field] of FIELDS.entries())
    scores.set(scoresOf(field, counts.subarray(at * STEPS, (at + 1) * STEPS), sectionCount), at * STEPS);

  const rarity = Math.log(1 + sectionCount / Math.max(1, occurrences.matching)) / Math.log(1 + sectionCount);
  return { ...bySection(occurrences, steps, scores), rarity, terms: [...variants.keys()] };
}
