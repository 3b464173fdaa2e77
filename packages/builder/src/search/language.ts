import { STOP_WORDS } from './english.ts';
import { fold, foldAccents } from './fold.ts';
import type { Manifest } from './format.ts';
import { STEMMERS } from './stemmers.ts';
import { tokenizer, type Tokenizer } from './words.ts';

/** The rules that an index is searched by. */
export interface Language {
  code: string;
  fold: (text: string) => string;
  tokensOf: Tokenizer;
  /** Words that a query is better without. */
  stopWords: ReadonlySet<string>;
  /** Words that a page never needs to have. */
  minorWords: ReadonlySet<string>;
  /** From a word with its accents, the term that its forms share. English has rules of its own. */
  stem?: (word: string) => string;
}

/** Codes that share their rules with another. */
const SAME_RULES: Record<string, string> = { nb: 'no', nn: 'no', bs: 'sr', hr: 'sr', ms: 'id' };

export function languageOf(tag: string): string {
  const code = tag.toLowerCase().replace(/[-_].*/s, '');
  return (Object.hasOwn(SAME_RULES, code) && SAME_RULES[code]) || code;
}

/** Lists of stop words also have longer words that docs give a meaning to, such as the Spanish "valor". */
export const isSurelyStopWord = (listed: string) => listed.length <= 3;

/** For a language with no stemmer. Most endings are a vowel, or a vowel and a consonant or two. */
const withoutLastSyllable = (term: string) =>
  term.replace(/(?<=.{4})[aeiouyаеиоуыэюяі]+(?:ch|m[ai]?|[vw])?$/, '');

async function stemmerOf(code: string): Promise<Language['stem']> {
  if (code === 'en') return undefined;
  const library = Object.hasOwn(STEMMERS, code) ? await STEMMERS[code]?.() : undefined;
  return library ? (word) => fold(library.stemmer(word)) : (word) => withoutLastSyllable(fold(word));
}

export async function loadLanguage({ format, language = 'en', stopWords }: Manifest): Promise<Language> {
  const folded = format === undefined ? foldAccents : fold;
  const listed = stopWords?.split(' ') ?? [];
  return {
    code: language,
    fold: folded,
    tokensOf: tokenizer(folded),
    stopWords: new Set([...STOP_WORDS, ...listed.filter(isSurelyStopWord)]),
    minorWords: new Set(listed),
    stem: await stemmerOf(language),
  };
}
