import {
  fileNames,
  IMPLIED,
  piecesOf,
  signOf,
  TERM_SEPARATOR,
  withoutSign,
  spellingsNumber,
  type Filing,
  type Manifest,
  type SpellingsFile,
} from '../../search/format.ts';
import { isUnspaced } from '../../search/words.ts';
import type { Term } from './mergeTerms.ts';

const SPELLINGS_PER_FILE = 1500;
/** About as many as an alphabet has letters. */
const MAX_FIRST_LETTER_FILES = 32;
const PIECES_PER_WORD = 4;

type NamedFile = [name: string, file: SpellingsFile];

/** Whether a term is worth completing a query to, or correcting one to. */
const isSpelling = ({ text, isWord, start, end }: Term) =>
  (isWord || (end - start > 2 && !signOf(text))) &&
  (signOf(text) === IMPLIED.synonym || /^\p{L}[\p{L}\p{M}]+\d?$/u.test(withoutSign(text))) &&
  !isUnspaced(text);

function splitIntoFiles(
  words: Term[],
  filing: Filing,
  count: number,
  keysOf: (word: string) => string[],
  accented?: ReadonlyMap<string, string>,
): NamedFile[] {
  const files = Array.from({ length: count }, (): SpellingsFile => []);
  for (const { text, start, end } of words) {
    const size = Math.floor(Math.log2(end - start));
    const written = accented?.get(text) ?? text;
    const entry = written === text ? text : text + TERM_SEPARATOR + written;
    for (const key of keysOf(text)) {
      const file = files[spellingsNumber(key, count)] ?? [];
      while (file.length <= size) file.push([]);
      if (file[size]?.at(-1) !== entry) file[size]?.push(entry);
    }
  }
  return files.map((file, number) => [fileNames.spellings(filing, number), file]);
}

/** The words that queries are completed and corrected to. A small site has them all in one file. */
export function spellingsFiles(
  terms: Term[],
  accented?: ReadonlyMap<string, string>,
): {
  counts: Pick<Manifest, 'spellings' | 'pieces'>;
  files: NamedFile[];
} {
  const words = terms.filter(isSpelling);
  const needed = Math.ceil((words.length + 1) / SPELLINGS_PER_FILE);
  const spellings = Math.min(MAX_FIRST_LETTER_FILES, needed);
  const byFirstLetter = splitIntoFiles(words, 'first', spellings, (word) => [word.charAt(0)], accented);
  if (needed === 1) return { counts: { spellings }, files: byFirstLetter };
  const pieces = needed * PIECES_PER_WORD;
  return {
    counts: { spellings, pieces },
    files: [
      ...byFirstLetter,
      ...splitIntoFiles(
        words.filter(({ text }) => !signOf(text)),
        'piece',
        pieces,
        piecesOf,
      ),
    ],
  };
}
