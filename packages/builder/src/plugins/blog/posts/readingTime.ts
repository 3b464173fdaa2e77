const WORDS_PER_MINUTE = 200;
/** Scripts without spaces have no words to count, so a few characters stand for one. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,5}|[\p{L}\p{N}][^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]*/gu;

/** In whole minutes, at least one. */
export const readingTime = (text: string) =>
  Math.max(1, Math.ceil((text.match(WORD)?.length ?? 0) / WORDS_PER_MINUTE));
