import { distance } from 'fastest-levenshtein';
import { endPiece, innerPiece, signOf } from './format.ts';
import type { IndexFiles, Spellings } from './IndexFiles.ts';
import { isUnspaced } from './words.ts';

/** The shortest word for which each kind of correction is tried. */
const MIN_LENGTH = { oneTypo: 4, unfinished: 6, twoTypos: 8 };

const MAX_CORRECTIONS = 3;

/** The word with each two neighbours swapped. Edit distance counts that typo as two. */
const swaps = (word: string) =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );

/** Leaves out words that start with three letters that `word` lacks. It is much quicker than an edit distance. */
function withLettersOf(word: string, spellings: Spellings): Spellings {
  const isFar = new RegExp(`^(?:[${word}]*[^${word}]){3}`);
  const near = new Map<string, number>();
  spellings.forEach((size, term) => isFar.test(term.slice(0, word.length - 1)) || near.set(term, size));
  return near;
}

/** The commonest few words that pass a test. */
function commonest(lists: Spellings[], isNear: (term: string) => boolean): string[] {
  const found = new Map<string, number>();
  for (const list of lists)
    list.forEach((size, term) => !signOf(term) && isNear(term) && found.set(term, size));
  return [...found]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_CORRECTIONS)
    .map(([term]) => term);
}

/** The known words that a misspelt one is nearest to, or nearly starts. The commonest come first. */
export async function corrections(index: IndexFiles, word: string, isUnfinished: boolean): Promise<string[]> {
  if (word.length < MIN_LENGTH.oneTypo || !/^\p{L}+$/u.test(word) || isUnspaced(word)) return [];
  const swapped = swaps(word);
  const isOneTypo = (term: string) =>
    Math.abs(term.length - word.length) <= 1 && (distance(word, term) <= 1 || swapped.includes(term));
  function isTwoTypos(term: string) {
    const edits = Math.abs(term.length - word.length) <= 2 ? distance(word, term) : Infinity;
    return edits === 2 || (edits === 3 && swapped.some((one) => distance(one, term) === 1));
  }
  const startsWithOneTypo = (term: string) =>
    term.length > word.length && [-1, 0, 1].some((more) => isOneTypo(term.slice(0, word.length + more)));

  const all = await Promise.all([index.spellings(word), index.spellingsSharing(word, innerPiece)]);
  const lists = all.map((list) => withLettersOf(word, list));
  const nearest = commonest(lists, isOneTypo);
  if (nearest.length > 0) return nearest;

  const mayHaveTwo = word.length >= MIN_LENGTH.twoTypos;
  const mayGoOn = isUnfinished && word.length >= MIN_LENGTH.unfinished;
  const longer = mayGoOn ? commonest(lists, startsWithOneTypo) : [];
  if (!mayHaveTwo) return longer;
  // The reader may be on the way to a longer word, or have finished with two typos: the commoner word decides.
  if (longer.length > 0) return commonest(lists, (term) => longer.includes(term) || isTwoTypos(term));
  // This file is fetched last, because a word's end changes with each key press and would need a new download.
  const sameEnd = withLettersOf(word, await index.spellingsSharing(word, endPiece));
  return commonest([...lists, sameEnd], isTwoTypos);
}
