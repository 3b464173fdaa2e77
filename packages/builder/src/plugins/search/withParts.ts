import { cutsOf, hasCompounds, hasPrefixes, MIN_PART_LENGTH, withoutPrefix } from '../../search/compounds.ts';
import { IMPLIED, TERM_SEPARATOR } from '../../search/format.ts';
import type { PageTerms } from './collectTerms.ts';

/** A word that is this long and this rare is taken for a compound, even if the site has none of its parts alone. */
const LIKELY_COMPOUND = { length: 11, pages: 3 };

const termsOf = ({ terms, isWord }: PageTerms) => terms.split(TERM_SEPARATOR, isWord.length);

/** How many pages have each word. */
function vocabularyOf(pages: PageTerms[], stopWords: ReadonlySet<string>): Map<string, number> {
  const vocabulary = new Map<string, number>();
  for (const page of pages)
    for (const [number, term] of termsOf(page).entries())
      if (page.isWord[number] && /^\p{L}+$/u.test(term) && !stopWords.has(term))
        vocabulary.set(term, (vocabulary.get(term) ?? 0) + 1);
  return vocabulary;
}

/** There is no dictionary: the site's own words tell where a compound's parts end. */
function compoundParts(word: string, vocabulary: Map<string, number>, language: string): string[] {
  const cuts = cutsOf(word, language);
  // Short words turn up inside others by chance.
  const isSure = (part: string, other: string) =>
    vocabulary.has(part) && (part.length > MIN_PART_LENGTH || vocabulary.has(other));
  const known = cuts.filter(({ head, tail }) => isSure(head, tail) || isSure(tail, head));
  const parts = known.flatMap(({ head, tail }) => [
    head,
    tail,
    ...cutsOf(tail, language).flatMap((cut) => (isSure(cut.tail, cut.head) ? cut.head : [])),
  ]);
  const isSplit = known.some(({ tail }) => vocabulary.has(tail));
  const isLikely =
    word.length >= LIKELY_COMPOUND.length && (vocabulary.get(word) ?? 0) <= LIKELY_COMPOUND.pages;
  return isSplit || !isLikely ? parts : [...parts, ...cuts.map(({ tail }) => tail)];
}

function addParts(
  page: PageTerms,
  partsOf: (term: string) => string[],
  isWord: (part: string) => boolean,
): PageTerms {
  const added = new Map<string, number>();
  const numberOf = (part: string) =>
    added.get(part) ?? added.set(part, page.isWord.length + added.size).get(part) ?? 0;
  const parts = termsOf(page).map((term) => partsOf(term).map(numberOf));
  const postings: number[] = [];
  for (let at = 0; at < page.postings.length; at += 2) {
    const [term = 0, posting = 0] = page.postings.subarray(at, at + 2);
    postings.push(term, posting);
    for (const part of parts[term] ?? []) postings.push(part, posting);
  }
  return {
    ...page,
    terms: page.terms + [...added.keys()].map((part) => part + IMPLIED.part + TERM_SEPARATOR).join(''),
    isWord: Uint8Array.from([...page.isWord, ...[...added.keys()].map((part) => Number(isWord(part)))]),
    postings: new Int32Array(postings),
  };
}

/** Indexes "Datenbanksicherung" under "Sicherung" too, and an Arabic or Hebrew word without its article. */
export function withParts(pages: PageTerms[], language: string, stopWords: ReadonlySet<string>): PageTerms[] {
  if (!hasCompounds(language) && !hasPrefixes(language)) return pages;
  const vocabulary = vocabularyOf(pages, stopWords);
  const parts = new Map<string, string[]>();
  for (const word of vocabulary.keys()) {
    const found = hasPrefixes(language)
      ? withoutPrefix(word, language)
      : compoundParts(word, vocabulary, language);
    parts.set(word, [...new Set(found)]);
  }
  const isWord = (part: string) => hasPrefixes(language) || vocabulary.has(part);
  return pages.map((page) => addParts(page, (term) => parts.get(term) ?? [], isWord));
}
