const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const EMOJI = String.raw`\p{RI}{2}|\p{ExtPict}(?:[\p{M}\p{EMod}]|\u200d\p{ExtPict})*`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}_])+`;
// The segmenter's time grows with the square of a text's length.
const PIECE = new RegExp(
  String.raw`([${UNSPACED}]{1,200})|${LETTERS}(?:['’.]${LETTERS})*|\s+|${EMOJI}|[^]`,
  'gu',
);
const ASCII_PIECE = /\w+(?:['.]\w+)*|\s+|[^]/g;

let segmenter: Intl.Segmenter | undefined;

/** Words, signs and spaces, which together are the text. A dictionary cuts scripts that have no spaces. */
export function piecesOf(text: string): string[] {
  if (!/[^\0-\x7f]/.test(text)) return text.match(ASCII_PIECE) ?? [];
  return [...text.matchAll(PIECE)].flatMap(([piece, unspaced]) => {
    if (unspaced === undefined) return piece;
    segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
    return Array.from(segmenter.segment(piece), ({ segment }) => segment);
  });
}

export const wordsOf = (text: string) =>
  piecesOf(text.toLowerCase()).filter((piece) => /[\p{L}\p{N}]/u.test(piece));

/** From 0 for nothing in common to 1 for the same. */
export function similarity(first: ReadonlySet<string>, second: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of first) if (second.has(word)) shared++;
  return (2 * shared) / (first.size + second.size || 1);
}
