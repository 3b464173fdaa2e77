// How text becomes terms. Pages and queries go through the same steps.

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ーｰﾞﾟ`;
const LETTER = String.raw`(?:[a-zA-Z\d]|(?![\0-\x7f${UNSPACED}])[\p{L}\p{N}\p{M}])`;

/** A word, an identifier such as `DATABASE_URL` or `next.js`, `C#`, or a run of a script without spaces. */
export const WORD = new RegExp(
  String.raw`[cCfF](?:\+\+|#)|${LETTER}+(?:(?:[.\-]|_+)${LETTER}+)*|[${UNSPACED}][${UNSPACED}\p{M}]*`,
  'gu',
);

const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const PLAIN = /^[A-Z]?[a-z]+$|^\d+$/;
const JOINER = /[._-]/;
const NO_HUMPS = /^.?[a-z\d]*$/;
const HUMP = /(?<=[\p{Ll}\d])(?=\p{Lu}\p{L})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})/u;
const CHARACTER = /\P{M}[\p{M}ﾞﾟ]*/gu;

/** Longer terms are hashes and encoded data. Their start is enough to find them by. */
const MAX_TERM_LENGTH = 48;

const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

/** Takes away case, accents and width. */
function fold(text: string): string {
  const lower = /^[\w+#]*$/.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[\u0300-\u036f]/g, '')
        .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
        .normalize();
  return lower.slice(0, MAX_TERM_LENGTH);
}

export const isUnspaced = (word: string) => STARTS_UNSPACED.test(word);

/** A term, and where in its word it stands. */
export interface Token {
  term: string;
  start: number;
  end: number;
}

/** Each character with the next. The last stands alone, so that every character starts a term. */
function pairs(run: string): Token[] {
  const characters = [...run.matchAll(CHARACTER)];
  return characters.map(({ 0: character, index }, position) => {
    const pair = character + (characters[position + 1]?.[0] ?? '');
    return { term: fold(pair), start: index, end: index + pair.length };
  });
}

/**
 * The terms of one match of `WORD`. An identifier gives its parts and then all of them run together,
 * so `hoistPattern`, `hoist-pattern` and `hoist pattern` find one another.
 */
export function tokensOf(word: string): Token[] {
  if (PLAIN.test(word)) return [{ term: fold(word), start: 0, end: word.length }];
  if (isUnspaced(word)) return pairs(word);
  const tokens: Token[] = [];
  let start = 0;
  for (const piece of word.split(JOINER)) {
    const index = start;
    const humps = NO_HUMPS.test(piece) ? [piece] : piece.split(HUMP);
    for (const hump of humps) tokens.push({ term: fold(hump), start, end: (start += hump.length) });
    if (humps.length > 1 && piece !== word) tokens.push({ term: fold(piece), start: index, end: start });
    start++;
  }
  // Run together, 1.20 and 12.0 would be one.
  const whole = fold(word.replace(/[_-]|(?<!\d)\.|\.(?!\d)/g, ''));
  if (tokens.length > 1) tokens.push({ term: whole, start: 0, end: word.length });
  return tokens.filter(({ term }) => term);
}

/** Words that shape an English question and say nothing of its subject. Only titles and headings keep them. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about am an and any are as at be been but by can could did do does doesn don for from had has have how i if
  in into is isn it its me my of on or our s should so t than that the their them then there these they this to
  was we were what when where which who why will with would you your`.split(/\s+/),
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
