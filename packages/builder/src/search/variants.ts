import { stemmer } from 'stemmer';
import { corrections } from './corrections.ts';
import type { IndexFiles, Spellings } from './IndexFiles.ts';
import { isUnspaced } from './words.ts';

/** The terms that a word of a query may stand for, each with how much a match on it is worth. */
export type Variants = Map<string, number>;

const WORTH = {
  plural: 0.9,
  sameStem: 0.6,
  completion: 0.8,
  completionOfAWord: 0.2,
  typo: 0.7,
  stemOfATypo: 0.2,
};

/** What one word may download, and so how many of its rarer completions are left out. */
const MAX_POSTINGS_FILES = 3;
const MAX_VARIANTS = 24;
/** A completion is not worth a further file if the commonest is in more than 2ⁿ times as many sections. */
const RARER_COMPLETION = 2;
/** An unfinished word of this length is not looked for among rare identifiers, if it starts other words. */
const SHORT_START = 3;

// Porter's algorithm turns "deploys" into "deploi" but "deployment" into "deploy".
const stemOf = (word: string) => stemmer(word).replace(/i$/, 'y');

const singular = (word: string) =>
  word
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$|e$/, '')
    .replace(/e$/, '');

interface Candidate {
  term: string;
  worth: number;
  /** Decides which are kept. */
  priority: number;
  /** It is kept only if its postings come with another's. */
  isMinor?: boolean;
}

/** The word itself, its other forms, and the words that it starts, among the spellings and some further terms. */
function relativesAmong(
  spellings: Spellings,
  further: ReadonlyMap<string, unknown>,
  word: string,
  isUnfinished: boolean,
): Candidate[] {
  const hasForms = word.length > 2;
  const stem = stemOf(word);
  const single = singular(word);
  // What every form starts with. Stemming is slow, so other terms are passed over.
  const root = word.slice(0, Math.max(2, stem.replace(/l?[ey]$/, '').length));
  const forms: Candidate[] = [];
  const completions: Candidate[] = [];
  function consider(size: number, term: string) {
    if (!term.startsWith(root) || term.includes('/')) return;
    if (term === word) forms.push({ term, worth: 1, priority: 300 });
    else if (hasForms && (term.endsWith('s') || word.endsWith('s')) && singular(term) === single)
      forms.push({ term, worth: WORTH.plural, priority: 200 + size });
    else if (hasForms && !/\d/.test(term) && stemOf(term) === stem)
      forms.push({ term, worth: WORTH.sameStem, priority: 100 + size });
    else if (term.startsWith(word)) completions.push({ term, worth: WORTH.completion, priority: size });
  }
  spellings.forEach(consider);
  further.forEach((_, term) => spellings.has(term) || consider(0, term));

  if (isUnspaced(word)) return [...forms, ...completions.map((one) => ({ ...one, worth: 1 }))];
  const isWord = spellings.has(word) || further.has(word);
  if (!isUnfinished && (isWord || word.length < 2)) return forms;
  const commonest = completions.reduce((most, { priority }) => Math.max(most, priority), 0);
  // "dep" may occur once, and the reader is still on the way to "deploy".
  const isSettled = isWord && commonest <= (spellings.get(word) ?? 0) + 3;
  for (const one of completions) {
    if (isSettled) one.worth = WORTH.completionOfAWord;
    one.isMinor = one.priority < commonest - RARER_COMPLETION;
  }
  return [...forms, ...completions];
}

/** The candidates that matter most, as far as the limits allow. */
function choose(index: IndexFiles, word: string, candidates: Candidate[]): Variants {
  const variants: Variants = new Map();
  const files = new Set<number>();
  const limit = isUnspaced(word) ? Infinity : MAX_VARIANTS;
  for (const { term, worth, isMinor } of candidates.sort((a, b) => b.priority - a.priority)) {
    if (variants.size === limit) break;
    const file = index.postingsNumber(term);
    if ((isMinor || files.size === MAX_POSTINGS_FILES) && !files.has(file)) continue;
    files.add(file);
    variants.set(term, Math.max(worth, variants.get(term) ?? 0));
  }
  return variants;
}

/** The spellings that start as a word does. Numbers and scripts without spaces have none. */
export const spellingsLike = async (index: IndexFiles, word: string): Promise<Spellings> =>
  /^\p{L}(?:\p{L}|$)/u.test(word) && !isUnspaced(word) ? index.spellings(word) : new Map();

async function relatives(index: IndexFiles, word: string, isUnfinished: boolean): Promise<Candidate[]> {
  const isShort = isUnfinished && word.length > 1 && word.length <= SHORT_START;
  if (!isShort) void index.postingsAround(word);
  const spellings = await spellingsLike(index, word);
  const likely = relativesAmong(spellings, new Map(), word, isUnfinished);
  if (isShort && likely.length > 0 && !spellings.has(word)) return likely;
  // Fetched now, their postings come with the word's neighbours and not after them.
  for (const term of choose(index, word, likely).keys()) void index.postingsAround(term);
  return relativesAmong(spellings, await index.postingsAround(word), word, isUnfinished);
}

/** Whether a term is the word with a regular ending taken off or changed, as "deploy" is for "deploying". */
function isInflection(word: string, term: string): boolean {
  const [bare, otherBare] = [word, term].map((one) => one.replace(/(?:ing|ed|es|s|e)$/, ''));
  return bare === otherBare;
}

/** `isUnfinished` is for the word that is being typed. */
export async function variantsOf(index: IndexFiles, word: string, isUnfinished: boolean): Promise<Variants> {
  const candidates = await relatives(index, word, isUnfinished);
  // A shared stem alone does not show that it is spelt right: "maintainance" has that of "maintain".
  const isSpeltRight = candidates.some(
    ({ term, worth }) => worth === WORTH.plural || term.startsWith(word) || isInflection(word, term),
  );
  const [likeliest, ...others] = isSpeltRight ? [] : await corrections(index, word, isUnfinished);
  if (likeliest === undefined) return choose(index, word, candidates);
  for (const term of others) void index.postingsAround(term);
  const guesses = [
    ...(await relatives(index, likeliest, false)),
    ...others.map((term) => ({ term, worth: 0.5, priority: 250 })),
    ...candidates.map((one) => ({ ...one, worth: WORTH.stemOfATypo })),
  ];
  return choose(
    index,
    word,
    guesses.map((one) => ({ ...one, worth: one.worth * WORTH.typo })),
  );
}
