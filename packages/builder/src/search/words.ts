// How text becomes terms. Pages and queries go through the same steps.
import { fold, INVISIBLE } from './fold.ts';

const UNSPACED = String.raw`(?!\p{Nd})[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰﾞﾟ]`;
const LETTER = String.raw`(?:[a-zA-Z\d]|(?![\0-\x7f]|${UNSPACED})[\p{L}\p{N}\p{M}])`;
const LETTERS = `${LETTER}+(?:${INVISIBLE}+${LETTER}+)*`;

/** A word, an identifier such as `DATABASE_URL` or `next.js`, `C#`, or a run of a script without spaces. */
export const WORD = new RegExp(
  String.raw`[cCfF](?:\+\+|#)|${LETTERS}(?:${INVISIBLE}*(?:[.\-]|_+)${INVISIBLE}*${LETTERS})*|${UNSPACED}(?:${INVISIBLE}*${UNSPACED}|\p{M})*`,
  'gu',
);

const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
const PLAIN = /^[A-Z]?[a-z]+$|^\d+$/;
const JOINER = /[._-]/;
const NO_CAMEL_CASE = /^.?[a-z\d]*$/;
const CAMEL_CASE_BOUNDARY = new RegExp(
  String.raw`(?=\p{Lu}\p{L})(?<=[\p{Ll}\d]${INVISIBLE}*)|(?=\p{Lu}\p{Ll}{2})(?<=\p{Lu}{2}${INVISIBLE}*)`,
  'u',
);
/** With its marks, and with the vowel and last consonant of a Korean syllable that is stored in pieces. */
const CHARACTER = new RegExp(String.raw`\P{M}[\p{M}ﾞﾟ\u1160-\u11ff${INVISIBLE}]*`, 'gu');

/** Longer terms are hashes and encoded data. Their start is enough to find them by. */
const MAX_TERM_LENGTH = 48;

export const isUnspaced = (word: string) => STARTS_UNSPACED.test(word);

/** A term, and where in its word it stands. */
export interface Token {
  term: string;
  start: number;
  end: number;
}

/**
 * Gives the terms of one match of `WORD`. An identifier gives its parts and then all of them run together,
 * so `hoistPattern`, `hoist-pattern` and `hoist pattern` find one another.
 */
export type Tokenizer = (word: string) => Token[];

export function tokenizer(folded: (text: string) => string): Tokenizer {
  const termOf = (text: string) => folded(text).slice(0, MAX_TERM_LENGTH);

  /** Each character with the next. The last stands alone, so that every character starts a term. */
  function pairs(run: string): Token[] {
    const characters = [...run.matchAll(CHARACTER)];
    return characters.map(({ 0: character, index }, position) => {
      const pair = character + (characters[position + 1]?.[0] ?? '');
      return { term: termOf(pair), start: index, end: index + pair.length };
    });
  }

  function parts(word: string): Token[] {
    const tokens: Token[] = [];
    let start = 0;
    for (const piece of word.split(JOINER)) {
      const index = start;
      const subwords = NO_CAMEL_CASE.test(piece) ? [piece] : piece.split(CAMEL_CASE_BOUNDARY);
      for (const subword of subwords)
        tokens.push({ term: termOf(subword), start, end: (start += subword.length) });
      if (subwords.length > 1 && piece !== word)
        tokens.push({ term: termOf(piece), start: index, end: start });
      start++;
    }
    if (tokens.length === 1) return tokens;
    // Dots between digits are kept, so that 1.20 and 12.0 stay different terms.
    const whole = termOf(word.replace(/[_-]|(?<!\p{Nd})\.|\.(?!\p{Nd})/gu, ''));
    return [...tokens, { term: whole, start: 0, end: word.length }];
  }

  return (word) => {
    if (PLAIN.test(word)) return [{ term: termOf(word), start: 0, end: word.length }];
    return (isUnspaced(word) ? pairs(word) : parts(word)).filter(({ term }) => term);
  };
}

export const tokensOf = tokenizer(fold);

/** One term for each word of a text. An identifier is one word. */
export const termsIn = (text: string): string[] =>
  (text.match(WORD) ?? []).flatMap((word) =>
    tokensOf(word)
      .slice(isUnspaced(word) ? 0 : -1)
      .map(({ term }) => term),
  );

const PATH = /(?:\b(get|post|put|patch|delete|head|options)\s+|(?<!\S))((?:\/[\w{}.:-]+)+)/gi;

/**
 * A term for each path in a text, and one for it with the method before it. As words, `GET /apps/` would match
 * every operation below that path as well as its own.
 */
export function pathTerms(text: string): string[] {
  return [...text.matchAll(PATH)].flatMap(([, method, written = '']) => {
    const path = written.replace(/\{\w*\}|:\w+/g, '*').toLowerCase();
    return method ? [path, method.toLowerCase() + path] : [path];
  });
}
