import { hasPrefixes, withoutPrefix } from './compounds.ts';
import { corrections } from './corrections.ts';
import { withoutEnding } from './english.ts';
import { IMPLIED, signOf, withoutSign } from './format.ts';
import { FORM_WORTH, formsOf, type Word } from './forms.ts';
import type { IndexFiles, Spellings } from './IndexFiles.ts';
import { isUnspaced } from './words.ts';

/** The terms that a word of a query may stand for, each with how much a match on it is worth. */
export type Variants = ReadonlyMap<string, number>;

const WORTH = {
  completion: 0.8,
  completionOfAWord: 0.2,
  typo: 0.7,
  stemOfATypo: 0.2,
  synonym: 0.5,
  part: 0.6,
  pair: 0.9,
  withoutPrefix: 0.9,
};

/** How many postings files one word may download. Rarer completions that need more are left out. */
const MAX_POSTINGS_FILES = 3;
const MAX_VARIANTS = 32;
/** A completion is not worth a further file if the commonest is in more than 2ⁿ times as many sections. */
const RARER_COMPLETION = 2;
/** An unfinished word of this length is not looked for among rare identifiers, if it starts other words. */
const SHORT_START = 3;

interface Candidate {
  term: string;
  worth: number;
  /** Decides which are kept. */
  priority: number;
  /** It is kept only if its postings come with another's. */
  isMinor?: boolean;
  /** It shows that the word has no typo. A shared stem does not: "maintainance" has that of "maintain". */
  confirms?: boolean;
}

function worthOfSign(sign: string, language: string): number {
  if (sign === IMPLIED.part) return hasPrefixes(language) ? WORTH.withoutPrefix : WORTH.part;
  return sign === IMPLIED.synonym ? WORTH.synonym : sign === IMPLIED.pair ? WORTH.pair : 1;
}

/** The word itself, its other forms, and the words that it starts, among the spellings and some further terms. */
function relativesAmong(
  index: IndexFiles,
  spellings: Spellings,
  further: ReadonlyMap<string, unknown>,
  word: Word,
  isUnfinished: boolean,
): Candidate[] {
  const { term: own } = word;
  const known = formsOf(index, word);
  const forms: Candidate[] = [];
  const completions: Candidate[] = [];
  function consider(size: number, term: string) {
    if (!term.startsWith(known.root) || term.includes('/')) return;
    const [bare, sign] = [withoutSign(term), signOf(term)];
    const implied = worthOfSign(sign, index.language.code);
    const form = bare === own ? 1 : index.language.stopWords.has(bare) ? 0 : known.worthOf(bare);
    const worth = form * implied;
    const confirms =
      form >= FORM_WORTH.inflection ||
      (form > 0 && (bare.startsWith(own) || withoutEnding(bare) === withoutEnding(own)));
    if (form > 0) forms.push({ term, worth, priority: 300 * worth + size, confirms });
    else if (bare.startsWith(own) && sign !== IMPLIED.pair && (!sign || spellings.has(term)))
      completions.push({ term, worth: WORTH.completion * implied, priority: size, confirms: true });
  }
  spellings.forEach(consider);
  further.forEach((_, term) => spellings.has(term) || consider(0, term));

  if (isUnspaced(own))
    return [...forms, ...completions.map((one) => ({ ...one, worth: one.worth / WORTH.completion }))];
  const isWord = forms.some(({ term }) => withoutSign(term) === own);
  if (!isUnfinished && (isWord || own.length < 2)) return forms;
  const commonest = completions.reduce((most, { priority }) => Math.max(most, priority), 0);
  // "dep" may occur once, and the reader is still on the way to "deploy".
  const isSettled = isWord && commonest <= (spellings.get(own) ?? 0) + 3;
  for (const one of completions) {
    if (isSettled) one.worth *= WORTH.completionOfAWord / WORTH.completion;
    one.isMinor = isSettled || one.priority < commonest - RARER_COMPLETION;
  }
  return [...forms, ...completions];
}

/** The candidates that matter most, as far as the limits allow. */
function choose(index: IndexFiles, word: string, candidates: Candidate[]): Map<string, number> {
  const variants = new Map<string, number>();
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
  /^\p{L}(?:[\p{L}\p{M}]|$)/u.test(word) && !isUnspaced(word) ? index.spellings(word) : new Map();

/** Starts a download that will be needed. If it fails, it is tried again then. */
const prefetch = (index: IndexFiles, term: string) => void index.postingsAround(term).catch(() => {});

async function relatives(index: IndexFiles, word: Word, isUnfinished: boolean): Promise<Candidate[]> {
  const { term: own } = word;
  const isShort = isUnfinished && own.length > 1 && own.length <= SHORT_START;
  if (!isShort) prefetch(index, own);
  const spellings = await spellingsLike(index, own);
  const likely = relativesAmong(index, spellings, new Map(), word, isUnfinished);
  if (isShort && likely.length > 0 && !spellings.has(own)) return likely;
  // Fetched now, their postings come with the word's neighbours and not after them.
  for (const term of choose(index, own, likely).keys()) prefetch(index, term);
  return relativesAmong(index, spellings, await index.postingsAround(own), word, isUnfinished);
}

export const scaled = (variants: Variants, factor: number): Variants =>
  new Map([...variants].map(([term, worth]) => [term, worth * factor]));

export const withoutPairs = (variants: Variants): Variants =>
  new Map([...variants].filter(([term]) => signOf(term) !== IMPLIED.pair));

/** All the terms of several, each at its highest worth. */
export const merged = (...all: Variants[]): Variants =>
  new Map(all.flatMap((variants) => [...variants]).sort((a, b) => a[1] - b[1]));

/** A word's own forms, with no completions and no guesses. */
export async function formsOnSite(index: IndexFiles, term: string): Promise<Variants> {
  const found = await relatives(index, { term }, false);
  return choose(
    index,
    term,
    found.filter(({ isMinor }) => isMinor === undefined),
  );
}

export interface Interpretation {
  variants: Variants;
  /** The site has the word, a form of it, or a word that it starts. If not, the variants are guesses. */
  isKnown: boolean;
}

/** `isUnfinished` is for the word that is being typed. */
export async function interpret(
  index: IndexFiles,
  word: Word,
  isUnfinished: boolean,
): Promise<Interpretation> {
  const { term: own } = word;
  const [candidates, ...bare] = await Promise.all([
    relatives(index, word, isUnfinished),
    ...withoutPrefix(own, index.language.code).map((term) => formsOnSite(index, term)),
  ]);
  const unprefixed = scaled(merged(...bare), WORTH.withoutPrefix);
  const isKnown = unprefixed.size > 0 || candidates.some(({ confirms }) => confirms);
  const [likeliest, ...others] = isKnown ? [] : await corrections(index, own, isUnfinished);
  if (likeliest === undefined)
    return { variants: merged(choose(index, own, candidates), unprefixed), isKnown };
  for (const term of others) prefetch(index, term);
  const guesses = [
    ...(await relatives(index, { term: likeliest }, false)),
    ...others.map((term) => ({ term, worth: 0.5, priority: 250 })),
    ...candidates.map((one) => ({ ...one, worth: WORTH.stemOfATypo })),
  ];
  return { variants: scaled(choose(index, own, guesses), WORTH.typo), isKnown };
}
