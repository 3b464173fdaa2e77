import {
  fileNames,
  indexFile,
  spellingsNumber,
  type Manifest,
  type PostingsFile,
  type SpellingsFile,
  type StoredSection,
  type TextFile,
  type WordEnd,
} from './format.ts';
import { remembered } from './remembered.ts';

/** Gives the text of a built site's file, from its path below the base. */
export type ReadFile = (path: string) => Promise<string>;

const FILES_TO_KEEP = 500;

/** The last position in a sorted list whose item is not after `value`. */
function positionOf<Value>(sorted: Value[], value: Value): number {
  return Math.max(
    0,
    sorted.findLastIndex((item) => item <= value),
  );
}

function startsOf(counts: number[]): number[] {
  const starts = [0];
  for (const count of counts) starts.push((starts.at(-1) ?? 0) + count);
  return starts;
}

/** One build's index. Each file is read when it is first needed. */
export class IndexFiles {
  readonly manifest: Manifest;
  /** The first section of each page, and at the end the number of sections. */
  readonly pageStarts: number[];
  readonly sectionCount: number;
  private readonly textStarts: number[];
  private readonly postingsFile: (name: string) => Promise<Map<string, number[]>>;
  private readonly spellingsFile: (name: string) => Promise<Map<string, number>>;
  private readonly textFile: (name: string) => Promise<TextFile>;

  constructor(manifest: Manifest, read: ReadFile) {
    this.manifest = manifest;
    this.pageStarts = startsOf(manifest.pages);
    this.sectionCount = this.pageStarts.at(-1) ?? 0;
    this.textStarts = startsOf(manifest.texts);
    const reader = <Stored, Value>(prepare: (stored: Stored) => Value) =>
      remembered(FILES_TO_KEEP, async (name) =>
        prepare(JSON.parse(await read(indexFile(manifest.id, name)))),
      );
    this.postingsFile = reader((file: PostingsFile) => new Map(file));
    this.textFile = reader((file: TextFile) => file);
    this.spellingsFile = reader(
      (file: SpellingsFile) => new Map(file.flatMap((words, size) => words.map((word) => [word, size]))),
    );
  }

  postingsNumber(term: string): number {
    return positionOf(this.manifest.postings, term);
  }

  /** The postings of `term`, if there are any, and of its neighbours in the alphabet. */
  postingsAround(term: string): Promise<Map<string, number[]>> {
    return this.postingsFile(fileNames.postings(this.postingsNumber(term)));
  }

  /** Words that share an end with `word`, among others, each with how common it is. */
  spellings(word: string, end: WordEnd): Promise<Map<string, number>> {
    const files = this.manifest.spellings;
    return this.spellingsFile(
      fileNames.spellings(files === 1 ? 'first' : end, spellingsNumber(word, end, files)),
    );
  }

  async section(number: number): Promise<StoredSection & { page: TextFile }> {
    const file = positionOf(this.textStarts, number);
    const page = await this.textFile(fileNames.text(file));
    return { text: '', ...page.sections[number - (this.textStarts[file] ?? 0)], page };
  }
}
