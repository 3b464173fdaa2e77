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

/**
 * MiniSearch's score for each frequency that a word has in a field. The builder has allowed for length already, so
 * sections with the same frequency score the same, and one document can stand for thousands of them.
 */
function scoresOf(field: Field, frequencies: number[], matching: number, total: number): Map<number, number> {
  const byId = <Value>(valueOf: (frequency: number) => Value) =>
    Object.fromEntries(frequencies.map((frequency, id) => [id, valueOf(frequency)]));
  const miniSearch = MiniSearch.loadJS(
    {
      serializationVersion: 2,
      // Scaled so that the word is as rare among these documents as it is among all sections.
      documentCount: ((total + 1) * (frequencies.length + 0.5)) / (matching + 0.5) - 1,
      nextId: frequencies.length,
      documentIds: byId((frequency) => frequency),
      fieldIds: { [field]: 0 },
      fieldLength: byId(() => [1]),
      averageFieldLength: [1],
      storedFields: {},
      index: [[TERM, { 0: byId((frequency) => frequency) }]],
    },
    { fields: [field], searchOptions: { boost: BOOST, bm25: BM25 } },
  );
  return new Map(miniSearch.search(TERM).map(({ id, score }) => [id, score]));
}

/** A word's variants count as one term: a rare form of a common word must not count as rare. */
export async function scoreWord(index: IndexFiles, variants: Variants): Promise<WordScores> {
  const { sectionCount } = index;
  const lists = await Promise.all(
    [...variants].map(async ([term, worth]) => ({
      worth,
      steps: (await index.postingsAround(term)).get(term),
    })),
  );
  const fields = FIELDS.map((name) => ({
    name,
    frequencies: new Float32Array(sectionCount),
    found: new Array<number>(),
  }));
  const bestWorth = new Float32Array(sectionCount);
  let matching = 0;
  for (const { worth, steps = [] } of lists) {
    eachPosting(steps, (section, number, frequency) => {
      const field = fields[number];
      if (!field) return;
      if (field.frequencies[section] === 0) field.found.push(section);
      field.frequencies[section] = (field.frequencies[section] ?? 0) + frequency * worth;
      if (bestWorth[section] === 0) matching++;
      bestWorth[section] = Math.max(bestWorth[section] ?? 0, worth);
    });
  }

  const sections = new Float32Array(sectionCount);
  const titles = new Float32Array(sectionCount);
  for (const { name, frequencies, found } of fields) {
    const distinct = new Set(found.map((section) => frequencies[section] ?? 0));
    const scores = scoresOf(name, [...distinct], found.length, sectionCount);
    for (const section of found) {
      const score = (scores.get(frequencies[section] ?? 0) ?? 0) * Math.sqrt(bestWorth[section] ?? 0);
      sections[section] = (sections[section] ?? 0) + score;
      if (name === 'title') titles[section] = score;
    }
  }
  const rarity = Math.log(1 + sectionCount / Math.max(1, matching)) / Math.log(1 + sectionCount);
  return { sections, titles, rarity, terms: [...variants.keys()] };
}
