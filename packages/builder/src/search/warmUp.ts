import { FIELDS, postingsFile, toPosting, type PostingsFile } from './format.ts';
import { IndexFiles } from './IndexFiles.ts';
import { rank } from './rank.ts';
import { scoreWord } from './scoreWord.ts';

const WORD = 'word';
const MAX_POSTINGS = 8000;
/** A browser compiles a loop during its first run, and the whole function once it is called again. */
const ROUNDS = 3;

/** A word that is in every other section, in each field by turns. */
function madeUpPostings(sectionCount: number): PostingsFile {
  const postings = Int32Array.from({ length: Math.min(MAX_POSTINGS, sectionCount / 2) }, (_, at) =>
    toPosting(at * 2 + (at % 2), at % FIELDS.length, 1 + (at % 5)),
  );
  return postingsFile([{ text: WORD, start: 0, end: postings.length }], postings);
}

/**
 * Ranks a made-up word, with no download. On a large site the first keys would otherwise wait for the browser to
 * compile that code, which it can do while the reader is still reaching for them.
 */
export async function warmUp({ manifest, sectionCount }: IndexFiles): Promise<void> {
  const file = JSON.stringify(madeUpPostings(sectionCount));
  const files = new IndexFiles(manifest, async () => file);
  for (let round = 0; round < ROUNDS; round++) {
    rank(files, [{ ...(await scoreWord(files, new Map([[WORD, 0.8]]))), word: WORD }], undefined, 6);
    // A key that comes meanwhile goes first.
    await new Promise((resolve) => setTimeout(resolve));
  }
}
