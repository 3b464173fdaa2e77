import { singular, stemOf } from './english.ts';
import type { IndexFiles } from './IndexFiles.ts';
import { isUnspaced } from './words.ts';

/** What a match on another form of a word is worth. */
export const FORM_WORTH = { inflection: 0.9, sameStem: 0.65, nearStem: 0.7 };

/** A word of a query. */
export interface Word {
  term: string;
  /** As it was typed, in small letters. */
  accented?: string;
}

export interface Forms {
  /** What every form starts with. Stemming is slow, so other terms are passed over. */
  root: string;
  /** 0 for a term that is no form of the word. */
  worthOf(term: string): number;
}

function englishForms(word: string): Forms {
  const stem = stemOf(word);
  const single = singular(word);
  return {
    root: word.slice(0, Math.max(2, stem.replace(/l?[ey]$/, '').length)),
    worthOf(term) {
      if ((term.endsWith('s') || word.endsWith('s')) && singular(term) === single)
        return FORM_WORTH.inflection;
      return !/\d/.test(term) && stemOf(term) === stem ? FORM_WORTH.sameStem : 0;
    },
  };
}

const MIN_NEAR_STEM = 4;

/** Stemmers leave a letter of some endings, as in "Schlüsseln", and a vowel that other forms drop, as in "заголовок". */
const isNear = (stem: string, longer: string) =>
  stem.length >= MIN_NEAR_STEM &&
  (longer.slice(0, -1) === stem || longer.replace(/[eео](?=.$)/, '') === stem);

/** Tells the other forms of a word, in the site's language and in English. */
export function formsOf({ language: { stem }, accented }: IndexFiles, word: Word): Forms {
  const { term: own } = word;
  if (own.length <= 2 || isUnspaced(own)) return { root: own, worthOf: () => 0 };
  const english = englishForms(own);
  if (!stem) return english;
  // A reader who types no accents gets the site's.
  const ownStem = stem(accented.get(own) ?? word.accented ?? own);
  return {
    root: own.slice(0, Math.max(2, Math.min(english.root.length, ownStem.length - 2))),
    worthOf(term) {
      const other = stem(accented.get(term) ?? term);
      if (other === ownStem) return FORM_WORTH.inflection;
      return (
        english.worthOf(term) || (isNear(other, ownStem) || isNear(ownStem, other) ? FORM_WORTH.nearStem : 0)
      );
    },
  };
}
