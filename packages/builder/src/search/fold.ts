// Folding removes the differences that a search ignores: case, width, optional marks, invisible characters and variant
// letters.

/** Soft hyphens, joiners, direction marks and the like. */
export const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}`;

/** Vowel signs in Hebrew, Arabic and Syriac, the stroke that stretches Arabic, and marks of stress. */
const OPTIONAL = String.raw`\u0591-\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed\u0730-\u074a\u08d3-\u08ff\u0951-\u0954\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f`;

/** The dot that marks a borrowed sound in Indic scripts. Many writers leave it out. */
const NUKTA = String.raw`\u093c\u09bc\u0a3c\u0abc\u0b3c\u0cbc`;

// oxlint-disable-next-line no-misleading-character-class -- Each mark is matched alone.
const IGNORED_MARKS = new RegExp(`[${INVISIBLE}${OPTIONAL}]`, 'gu');
// oxlint-disable-next-line no-misleading-character-class -- Each mark is matched alone.
const NUKTAS = new RegExp(`[${NUKTA}]`, 'gu');

const ASCII = /^[\w+#]*$/;

/** From pairs such as `ß=ss`, a function that puts the second in place of the first. */
function replacer(pairs: string): (text: string) => string {
  const table = new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.slice(2)]));
  const letters = new RegExp(`[${[...table.keys()].join('')}]`, 'g');
  return (text) => text.replace(letters, (letter) => table.get(letter) ?? letter);
}

const withPlainLetters = replacer('ß=ss æ=ae œ=oe ø=o ł=l đ=d ı=i ς=σ');

const withCommonLetters = replacer(
  'ð=d þ=th ħ=h ґ=г \u0671=\u0627 \u0649=\u064a \u06cc=\u064a \u06d2=\u064a \u06a9=\u0643 \u0629=\u0647 \u06c1=\u0647 \u06d5=\u0647 \u0901=\u0902 \u05f0=\u05d5\u05d5 \u05f2=\u05d9\u05d9',
);

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row, from zero to nine. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

const KATAKANA_OFFSET = 0x60;

/** Takes away case, accents and width. An index of the first format folded no more than that. */
export function foldAccents(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '');
  return withPlainLetters(bare).normalize();
}

/** The one spelling that stands for all the ways to write a text. */
export function fold(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return withCommonLetters(foldAccents(text.normalize('NFKD').replace(IGNORED_MARKS, '').replace(NUKTAS, '')))
    .replace(/(?!\d)\p{Nd}/gu, plainDigit)
    .replace(/[ぁ-ゖゝゞ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_OFFSET));
}

/** A word in small letters but with its accents, which a stemmer needs to see its ending. */
export const withAccents = (word: string) => word.normalize('NFKC').replace(IGNORED_MARKS, '').toLowerCase();
