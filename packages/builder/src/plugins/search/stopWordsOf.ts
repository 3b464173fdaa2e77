import { fold } from '../../search/fold.ts';

/** The names of the library's lists. Its Japanese one is left out, as those words are also pieces of longer ones. */
const LISTS: Record<string, string> = {
  ar: 'arabic',
  bg: 'bulgarian',
  da: 'danish',
  de: 'german',
  el: 'greek',
  es: 'spanish',
  fi: 'finnish',
  fr: 'french',
  ga: 'irish',
  hi: 'indian',
  hu: 'hungarian',
  hy: 'armenian',
  id: 'indonesian',
  it: 'italian',
  lt: 'lithuanian',
  ne: 'nepali',
  nl: 'dutch',
  no: 'norwegian',
  pt: 'portuguese',
  ro: 'romanian',
  ru: 'russian',
  sl: 'slovenian',
  sr: 'serbian',
  sv: 'swedish',
  ta: 'tamil',
  tr: 'turkish',
  uk: 'ukrainian',
  zh: 'mandarin',
};

/** The stop words of a language other than English, as terms. */
export async function stopWordsOf(language: string): Promise<string[]> {
  if (!Object.hasOwn(LISTS, language)) return [];
  const list = `@orama/stopwords/${LISTS[language]}`;
  const { stopwords }: { stopwords: string[] } = await import(list);
  // Chinese is searched by pairs of characters.
  const words = language === 'zh' ? stopwords.filter((word) => word.length === 2) : stopwords;
  return [...new Set(words.map(fold))].filter((term) => /^[\p{L}\p{M}]+$/u.test(term));
}
