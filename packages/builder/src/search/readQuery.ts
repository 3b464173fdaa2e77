import type { IndexFiles } from './IndexFiles.ts';
import { remembered } from './remembered.ts';
import { scoreWord, type WordScores } from './scoreWord.ts';
import { spellingsLike, variantsOf } from './variants.ts';
import { isUnspaced, pathTerms, STOP_WORDS, tokensOf, WORD } from './words.ts';

export interface QueryWord extends WordScores {
  word: string;
  /** Set for a word that only adds to the score of pages that the others find. */
  bonus?: number;
}

const MAX_WORDS = 12;
const WORDS_TO_KEEP = 64;
const BONUS = { partOfIdentifier: 0.2, runTogether: 0.7, stopWord: 0.4, path: 3 };

/** Gives a function that turns a query into scored words. A keystroke then costs only the word that it changed. */
export function queryReader(index: IndexFiles): (query: string) => Promise<QueryWord[]> {
  const scored = remembered(WORDS_TO_KEEP, async (key) => {
    const word = key.slice(1);
    return scoreWord(
      index,
      key[0] === '=' ? new Map([[word, 1]]) : await variantsOf(index, word, key[0] === '*'),
    );
  });
  const loosely = async (word: string, isUnfinished: boolean): Promise<QueryWord> => ({
    ...(await scored((isUnfinished ? '*' : '~') + word)),
    word,
  });
  const asBonus = async (word: string, bonus: number): Promise<QueryWord> => ({
    ...(await scored(`=${word}`)),
    word,
    bonus,
  });

  async function readWord(written: string, isUnfinished: boolean): Promise<QueryWord[]> {
    const terms = tokensOf(written).map(({ term }) => term);
    if (isUnspaced(written)) {
      const pairs = terms.length > 1 ? terms.slice(0, -1) : terms;
      const words = await Promise.all(pairs.slice(0, 2 * MAX_WORDS).map((pair) => loosely(pair, false)));
      // In a sentence, most pairs straddle two words and are on no page.
      const known = words.filter((word) => word.terms.length > 0);
      return known.length >= 2 ? known : words;
    }
    const last = terms.pop();
    if (last === undefined) return [];
    const parts = terms.filter((term) => !STOP_WORDS.has(term)).slice(0, MAX_WORDS);
    const [whole, ...bonuses] = await Promise.all([
      loosely(last, isUnfinished),
      ...parts.map((part) => asBonus(part, BONUS.partOfIdentifier)),
    ]);
    if (whole.terms.length > 0 || parts.length === 0) return [whole, ...bonuses];
    // Pages may have it as separate words only.
    return Promise.all(parts.map((part, at) => loosely(part, isUnfinished && at === parts.length - 1)));
  }

  /** "node linker" may be written `nodeLinker`. */
  async function runTogether(first: string, second: string): Promise<QueryWord[]> {
    const word = tokensOf(`${first}-${second}`).at(-1)?.term ?? '';
    const isKnown = !isUnspaced(word) && (await index.spellings(word)).has(word);
    return isKnown ? [await asBonus(word, BONUS.runTogether)] : [];
  }

  return async (query) => {
    const all = query.match(WORD) ?? [];
    const isStopWord = (word: string) => STOP_WORDS.has(word.toLowerCase());
    const subject = [...new Set(all.every(isStopWord) ? all : all.filter((word) => !isStopWord(word)))];
    const kept = subject.slice(0, MAX_WORDS);
    // In a question they are noise, but "git for windows" means its "for".
    const stopWords = all.length <= 3 && !isStopWord(all[0] ?? '') ? all.filter(isStopWord) : [];
    const last = all.at(-1) ?? '';
    const typing = query.endsWith(last) ? last : '';
    // A later key will need these, for the word or an identifier's last part. A failure is met again then.
    for (const { term } of tokensOf(typing).slice(-2)) spellingsLike(index, term).catch(() => {});
    // After other words, one letter starts too many to narrow anything down.
    const unfinished = typing.length > 1 || all.length === 1 ? typing : undefined;
    const words = await Promise.all([
      ...kept.map((word) => readWord(word, word === unfinished)),
      ...kept.slice(1).map((word, at) => runTogether(kept[at] ?? '', word)),
      ...pathTerms(query)
        .slice(0, 2)
        .map((term) => asBonus(term, BONUS.path)),
      ...stopWords.map((word) => asBonus(word.toLowerCase(), BONUS.stopWord)),
    ]);
    return words.flat();
  };
}
