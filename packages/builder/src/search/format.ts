// The files of the search index, which the builder writes and a query reads a few of.
//
// The unit is a section: a heading with its text, or the top of a page. Sections are numbered through the site.

/** The one file with a fixed name. */
export const MANIFEST_FILE = 'search-index.json';

export const FORMAT = 2;

export interface Manifest {
  /** The first format has no number, and none of `language`, `stopWords`, `weights` and `synonyms`. */
  format?: number;
  /** A hash of the other files, and the name of their folder. */
  id: string;
  /** The path that the site sends questions to, if it is one of its own. */
  askPath?: string;
  /** Runs of pages that belong to one version of one docs area, or to none. */
  scopes: { area?: string; version?: string; pages: number }[];
  /** How many sections each page has. */
  pages: number[];
  /** How many sections each text file holds. */
  texts: number[];
  /** The first term of each postings file. */
  postings: string[];
  /** How many files the spellings are spread over by their first letter. */
  spellings: number;
  /** The same by their pieces. An index without it has only one spellings file, or files them by their last letter. */
  pieces?: number;
  /** Titles to offer when a query finds nothing. */
  suggestions: string[];
  /** The first part of the locale's language tag. */
  language?: string;
  /** That language's stop words as terms, with spaces between them. The English ones are in the engine. */
  stopWords?: string;
  /** What a page's score is multiplied by, where that is not 1, by the page's number. */
  weights?: Record<number, number>;
  /** The site's own synonyms as terms, to mark them in results. */
  synonyms?: string[][];
}

/** No term has this character. */
export const TERM_SEPARATOR = '|';

/**
 * A term that ends in one of these stands for a word that the text only implies. They sort before letters and digits,
 * so its postings are usually in the same file as the word's own.
 */
export const IMPLIED = {
  /** The text has a word that means the same. */
  synonym: '!',
  /** The text has it inside a longer word. */
  part: '%',
  /** The text has it as two words. */
  pair: '&',
} as const;

/** The sign from `IMPLIED` that a term ends in, or an empty string. */
export function signOf(term: string): string {
  const last = term.charAt(term.length - 1);
  return last === IMPLIED.synonym || last === IMPLIED.part || last === IMPLIED.pair ? last : '';
}

export const withoutSign = (term: string) => (signOf(term) ? term.slice(0, -1) : term);

/** Terms in order, with the separator between them, and the postings of each, with a space after them. */
export type PostingsFile = [terms: string, postings: string];

/**
 * Terms to complete and correct a query with. Those at position n are in about 2ⁿ sections. A term may be followed by
 * the separator and its spelling with accents.
 */
export type SpellingsFile = string[][];

export type StoredSection = [text: string, code: string, heading?: string | null, anchor?: string | null];

/** Consecutive sections, by page. */
export type TextFile = { href: string; title: string; trail: string[]; sections: StoredSection[] }[];

/** The part of a word that decides which spellings file it is in. */
export type Filing = 'first' | 'piece' | 'last';

/** Which of some files has the spellings filed under a few letters. */
export function spellingsNumber(letters: string, files: number): number {
  let hash = 0;
  for (let at = 0; at < letters.length; at++) hash = hash * 31 + letters.charCodeAt(at);
  return hash % files;
}

/** The third and fourth letters. A typo in the first letter does not change them, and nor does further typing. */
export const innerPiece = (word: string) => word.slice(2, 4);

/** The last three letters. They find a word that has typos both in its first letter and in its inner piece. */
export const endPiece = (word: string) => word.slice(-3);

/** The pieces that a misspelling of a word may have. A letter too many or too few moves the inner one. */
export const piecesOf = (word: string) =>
  [innerPiece(` ${word}`), innerPiece(word), innerPiece(word.slice(1)), endPiece(word)].filter(
    (piece) => piece.length > 1,
  );

export const fileNames = {
  postings: (number: number) => `postings-${number}.json`,
  text: (number: number) => `text-${number}.json`,
  spellings: (filing: Filing, number: number) => `${filing}-${number}.json`,
};

export const INDEX_FOLDER = 'assets/search/';

export const indexFile = (id: string, name: string) => `${INDEX_FOLDER}${id}/${name}`;

export const FIELDS = ['title', 'heading', 'keywords', 'text'] as const;

export type Field = (typeof FIELDS)[number];

/** BM25's `b` and the usual length in words, for a title or a heading. */
export const NAME_LENGTH = { b: 0.8, usual: 3 };

/** How much of a title or a heading one word is, from its frequency there. */
export const shareOfName = (frequency: number) =>
  NAME_LENGTH.b / Math.max(NAME_LENGTH.b, (1 / frequency - 1 + NAME_LENGTH.b) * NAME_LENGTH.usual);
