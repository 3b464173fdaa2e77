import type { SearchRecord } from '@lectern/theme/model';
import {
  fileNames,
  indexFile,
  spellingsNumber,
  TERM_SEPARATOR,
  type Filing,
  type Manifest,
  type PostingsFile,
  type SpellingsFile,
  type TextFile,
} from './format.ts';
import type { Language } from './language.ts';
import { cacheRecent } from './cacheRecent.ts';

/** Gives the text of a built site's file, from its path below the base. */
export type ReadFile = (path: string) => Promise<string>;

export interface Section extends SearchRecord {
  page: Omit<TextFile[number], 'sections'>;
}

/** Words with how common each is. A value of n means that the word is in about 2ⁿ sections. */
export type Spellings = ReadonlyMap<string, number>;

const FILES_TO_KEEP = 500;

/** The last position in a sorted list whose item is not after `value`. */
function positionOf<Value>(sorted: Value[], value: Value): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((sorted[middle] ?? value) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

function startsOf(counts: number[]): number[] {
  const starts = [0];
  for (const count of counts) starts.push((starts.at(-1) ?? 0) + count);
  return starts;
}

function postingsByTerm([terms, postings]: PostingsFile): Map<string, string> {
  const lists = postings.split(' ');
  const byTerm = new Map<string, string>();
  terms.split(TERM_SEPARATOR).forEach((term, at) => byTerm.set(term, lists[at] ?? ''));
  return byTerm;
}

function readSpellings(file: SpellingsFile, accented: Map<string, string>): Spellings {
  const sizes = new Map<string, number>();
  file.forEach((words, size) => {
    for (const word of words) {
      const end = word.indexOf(TERM_SEPARATOR);
      if (end > 0) accented.set(word.slice(0, end), word.slice(end + 1));
      sizes.set(end > 0 ? word.slice(0, end) : word, size);
    }
  });
  return sizes;
}

const readText = (file: TextFile): Section[] =>
  file.flatMap(({ sections, ...page }) =>
    sections.map(([text, code, heading, anchor]) => ({
      page,
      text,
      code: code || undefined,
      heading: heading ?? undefined,
      anchor: anchor ?? undefined,
    })),
  );

/** One build's index. Each file is read when it is first needed. */
export class IndexFiles {
  readonly manifest: Manifest;
  readonly language: Language;
  /** How the site writes the terms that lost an accent, among the spellings that have been read. */
  readonly accented = new Map<string, string>();
  /** The first section of each page, and at the end the number of sections. */
  readonly pageStarts: number[];
  readonly sectionCount: number;
  private readonly textStarts: number[];
  private readonly postingsFile: (name: string) => Promise<Map<string, string>>;
  private readonly spellingsFile: (name: string) => Promise<Spellings>;
  private readonly textFile: (name: string) => Promise<Section[]>;

  constructor(manifest: Manifest, language: Language, read: ReadFile) {
    this.manifest = manifest;
    this.language = language;
    this.pageStarts = startsOf(manifest.pages);
    this.sectionCount = this.pageStarts.at(-1) ?? 0;
    this.textStarts = startsOf(manifest.texts);
    const reader = <Stored, Value>(prepare: (stored: Stored) => Value) =>
      cacheRecent(FILES_TO_KEEP, async (name) =>
        prepare(JSON.parse(await read(indexFile(manifest.id, name)))),
      );
    this.postingsFile = reader(postingsByTerm);
    this.spellingsFile = reader((file: SpellingsFile) => readSpellings(file, this.accented));
    this.textFile = reader(readText);
  }

  postingsNumber(term: string): number {
    return positionOf(this.manifest.postings, term);
  }

  /** The postings of `term`, if there are any, and of its neighbours in the alphabet. */
  postingsAround(term: string): Promise<Map<string, string>> {
    return this.postingsFile(fileNames.postings(this.postingsNumber(term)));
  }

  private filedUnder(filing: Filing, letters: string, files: number): Promise<Spellings> {
    return this.spellingsFile(fileNames.spellings(filing, spellingsNumber(letters, files)));
  }

  /** Words that start with the letter that `word` does, among others. */
  spellings(word: string): Promise<Spellings> {
    return this.filedUnder('first', word.charAt(0), this.manifest.spellings);
  }

  /** Words that share a piece with `word`, among others. */
  spellingsSharing(word: string, pieceOf: (word: string) => string): Promise<Spellings> {
    const { spellings, pieces } = this.manifest;
    if (pieces) return this.filedUnder('piece', pieceOf(word), pieces);
    return spellings === 1 ? this.spellings(word) : this.filedUnder('last', word.slice(-1), spellings);
  }

  textNumber(section: number): number {
    return positionOf(this.textStarts, section);
  }

  async section(number: number): Promise<Section> {
    const file = this.textNumber(number);
    const section = (await this.textFile(fileNames.text(file)))[number - (this.textStarts[file] ?? 0)];
    if (!section) throw new Error(`The search index has no section ${number}.`);
    return section;
  }
}
