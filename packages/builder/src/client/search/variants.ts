import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';
import type { IndexFiles } from './IndexFiles.ts';
import { isUnspaced } from './words.ts';

/** The terms that a word of a query may stand for, each with how much a match on it is worth. */
export type Variants = Map<string, number>;

const WORTH = { plural: 0.9, sameStem: 0.6, completion: 0.8, completionOfAWord: 0.2, typo: 0.7 };

/** What one word may download, and so how many of its rarer completions are left out. */
const MAX_POSTINGS_FILES = 4;
const MAX_VARIANTS = 24;

// Porter's algorithm turns "deploys" into "deploi" but "deployment" into "deploy".
const stemOf = (word: string) => stemmer(word).replace(/i$/, 'y');

const singular = (word: string) =>
  word
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$|e$/, '')
    .replace(/e$/, '');

/** The word with each two neighbours swapped. Edit distance counts that slip as two. */
const swaps = (word: string) =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );

/** The nearest known words, or else those that an unfinished word nearly starts. The commonest come first. */
async function corrections(index: IndexFiles, word: string, isUnfinished: boolean): Promise<string[]> {
  if (word.length < 4 || !/^\p{L}+$/u.test(word) || isUnspaced(word)) return [];
  const lists = await Promise.all([index.spellings(word, 'first'), index.spellings(word, 'last')]);
  const swapped = swaps(word);
  const near: { term: string; size: number; slips: number }[] = [];
  for (const list of lists) {
    for (const [term, size] of list) {
      const edits = Math.abs(term.length - word.length) > 2 ? Infinity : distance(word, term);
      if (edits <= 3)
        near.push({ term, size, slips: Math.min(edits, ...swapped.map((one) => 1 + distance(one, term))) });
    }
  }
  const allowed = word.length >= 8 && near.every(({ slips }) => slips > 1) ? 2 : 1;
  const found: { term: string; size: number }[] = near.filter(({ slips }) => slips <= allowed);
  if (found.length === 0 && isUnfinished && word.length >= 6) {
    for (const [term, size] of lists[0]) {
      const starts = [-1, 0, 1].map((more) => term.slice(0, word.length + more));
      if (starts.some((start) => swapped.includes(start) || distance(word, start) <= 1))
        found.push({ term, size });
    }
  }
  return [...new Set(found.sort((a, b) => b.size - a.size).map(({ term }) => term))].slice(0, 3);
}

interface Candidate {
  term: string;
  worth: number;
  /** Decides which are kept. */
  priority: number;
}

/** The word itself, its other forms, and the words that it starts. */
async function relatives(index: IndexFiles, word: string, isUnfinished: boolean): Promise<Candidate[]> {
  const [neighbours, spellings] = await Promise.all([
    index.postingsAround(word),
    /^\p{L}{2}/u.test(word) && !isUnspaced(word) ? index.spellings(word, 'first') : new Map<string, number>(),
  ]);
  const stem = stemOf(word);
  const root = word.slice(0, Math.max(2, stem.length - 1));
  const forms: Candidate[] = [];
  const completions: Candidate[] = [];
  for (const term of new Set([...neighbours.keys(), ...spellings.keys()])) {
    if (!term.startsWith(root) || term.includes('/')) continue;
    const size = spellings.get(term) ?? 0;
    if (term === word) forms.push({ term, worth: 1, priority: 300 });
    else if (
      word.length > 2 &&
      singular(term) === singular(word) &&
      (term.endsWith('s') || word.endsWith('s'))
    )
      forms.push({ term, worth: WORTH.plural, priority: 200 + size });
    else if (word.length > 2 && stemOf(term) === stem)
      forms.push({ term, worth: WORTH.sameStem, priority: 100 + size });
    else if (term.startsWith(word)) completions.push({ term, worth: WORTH.completion, priority: size });
  }
  if (isUnspaced(word)) return [...forms, ...completions.map((one) => ({ ...one, worth: 1 }))];
  const isWord = neighbours.has(word);
  if (word.length < 2 || (isWord && !isUnfinished)) return forms;
  // "dep" may occur once, and the reader is still on the way to "deploy".
  const isSettled =
    isWord && (spellings.get(word) ?? 0) >= Math.max(...completions.map(({ priority }) => priority)) - 3;
  return [
    ...forms,
    ...completions.map((one) => (isSettled ? { ...one, worth: WORTH.completionOfAWord } : one)),
  ];
}

/** `isUnfinished` is for the word that is being typed. Typos are looked for only when nothing else is found. */
export async function variantsOf(index: IndexFiles, word: string, isUnfinished: boolean): Promise<Variants> {
  let candidates = await relatives(index, word, isUnfinished);
  if (candidates.length === 0) {
    const [likeliest, ...others] = await corrections(index, word, isUnfinished);
    const forms = likeliest === undefined ? [] : await relatives(index, likeliest, false);
    candidates = [...forms, ...others.map((term) => ({ term, worth: 0.5, priority: 250 }))].map((one) => ({
      ...one,
      worth: one.worth * WORTH.typo,
    }));
  }

  const variants: Variants = new Map();
  const files = new Set<number>();
  const limit = isUnspaced(word) ? Infinity : MAX_VARIANTS;
  for (const { term, worth } of candidates.sort((a, b) => b.priority - a.priority)) {
    const file = index.postingsNumber(term);
    if (variants.size === limit) break;
    if (variants.has(term) || (files.size === MAX_POSTINGS_FILES && !files.has(file))) continue;
    files.add(file);
    variants.set(term, worth);
  }
  return variants;
}
