// The files of the search index, which the builder writes and a query reads a few of.
//
// The unit is a section: a heading with its text, or the top of a page. Sections are numbered through the site.

/** The one file with a fixed name. */
export const MANIFEST_FILE = 'search-index.json';

export interface Manifest {
  /** A hash of the other files, and the name of their folder. */
  id: string;
  /** Each locale is a site of its own, with an index of its own. */
  lang: string;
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
  /** How many files the spellings are spread over. */
  spellings: number;
  /** Titles to offer when a query finds nothing. */
  suggestions: string[];
}

/** Terms in order, each with its postings. A posting is stored as the step from the one before. */
export type PostingsFile = [term: string, steps: number[]][];

/** Words to complete and correct a query with. Those at position n are in about 2ⁿ sections. */
export type SpellingsFile = string[][];

export interface StoredSection {
  anchor?: string;
  heading?: string;
  text: string;
  code?: string;
}

/** Consecutive sections of one page. */
export interface TextFile {
  href: string;
  title: string;
  trail: string[];
  sections: StoredSection[];
}

/** A typo spares the first letter or the last, so spellings are filed under both. */
export type WordEnd = 'first' | 'last';

export const spellingsNumber = (word: string, end: WordEnd, files: number) =>
  word.charCodeAt(end === 'first' ? 0 : word.length - 1) % files;

export const fileNames = {
  postings: (number: number) => `postings-${number}.json`,
  text: (number: number) => `text-${number}.json`,
  spellings: (end: WordEnd, number: number) => `${end}-${number}.json`,
};

export const INDEX_FOLDER = 'assets/search/';

export const indexFile = (id: string, name: string) => `${INDEX_FOLDER}${id}/${name}`;

export const FIELDS = ['title', 'heading', 'keywords', 'text'] as const;

export type Field = (typeof FIELDS)[number];

// A posting is a section, a field and a frequency in one integer. The frequency is already corrected for
// the field's length, which spares a query a table of lengths, and is rounded to a step on a log scale.
const LEVELS = 16;
const LEVELS_PER_DOUBLING = 3;
const LEVEL_OF_ONE = 6;
const FREQUENCIES = Array.from(
  { length: LEVELS },
  (_, level) => 2 ** ((level - LEVEL_OF_ONE) / LEVELS_PER_DOUBLING),
);

export function toPosting(section: number, field: number, frequency: number): number {
  const level = Math.round(Math.log2(frequency) * LEVELS_PER_DOUBLING) + LEVEL_OF_ONE;
  return (section * FIELDS.length + field) * LEVELS + Math.max(0, Math.min(LEVELS - 1, level));
}

/** Only the place is stored as a difference, so that the levels repeat and compress. */
export function toSteps(postings: Int32Array): number[] {
  const steps: number[] = [];
  let last = 0;
  for (const posting of postings) {
    steps.push(posting - last);
    last = posting - (posting % LEVELS);
  }
  return steps;
}

export function eachPosting(
  steps: number[],
  visit: (section: number, field: number, frequency: number) => void,
): void {
  let place = 0;
  for (const step of steps) {
    place += Math.floor(step / LEVELS);
    visit(Math.floor(place / FIELDS.length), place % FIELDS.length, FREQUENCIES[step % LEVELS] ?? 1);
  }
}
