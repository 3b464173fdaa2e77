import MiniSearch from 'minisearch';
import { eachPosting, FIELDS, type Field } from './format.ts';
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

/** A word's variants count as one term: a rare form of a common word must not count as rare. */
export async function scoreWord(index: IndexFiles, variants: Variants): Promise<WordScores> {
  const { sectionCount } = index;
  const lists = await Promise.all(
    [...variants].map(async ([term, worth]) => ({
      worth,
      postings: (await index.postingsAround(term)).get(term),
    })),
  );
  const fields = FIELDS.length;
  const places: number[] = [];
  const frequencies = new Float32Array(sectionCount * fields);
  const bestWorth = new Float32Array(sectionCount);
  let matching = 0;
  for (const { worth, postings = '' } of lists) {
    eachPosting(postings, (place, frequency) => {
      const section = Math.floor(place / fields);
      if (frequencies[place] === 0) places.push(place);
      frequencies[place] = (frequencies[place] ?? 0) + frequency * worth;
      if (bestWorth[section] === 0) matching++;
      bestWorth[section] = Math.max(bestWorth[section] ?? 0, worth);
    });
  }

  const counts = new Int32Array(fields * STEPS);
  const steps = places.map((place) => {
    const step = (place % fields) * STEPS + stepOf(frequencies[place] ?? 0);
    counts[step] = (counts[step] ?? 0) + 1;
    return step;
  });
  const scores = new Float32Array(fields * STEPS);
  for (const [at, field] of FIELDS.entries())
    scores.set(scoresOf(field, counts.subarray(at * STEPS, (at + 1) * STEPS), sectionCount), at * STEPS);

  const sections = new Float32Array(sectionCount);
  const titles = new Float32Array(sectionCount);
  places.forEach((place, at) => {
    const section = Math.floor(place / fields);
    const score = (scores[steps[at] ?? 0] ?? 0) * Math.sqrt(bestWorth[section] ?? 0);
    sections[section] = (sections[section] ?? 0) + score;
    if (FIELDS[place % fields] === 'title') titles[section] = score;
  });
  const rarity = Math.log(1 + sectionCount / Math.max(1, matching)) / Math.log(1 + sectionCount);
  return { sections, titles, rarity, terms: [...variants.keys()] };
}
