import { FIELDS, TERM_SEPARATOR, type PostingsFile } from './format.ts';

// A posting is a section, a field and a frequency in one integer. The frequency is already corrected for
// the field's length, which spares a query a table of lengths, and is rounded to a step on a log scale.
const LEVELS = 16;
const LEVELS_PER_DOUBLING = 3;
const LEVEL_OF_ONE = 6;
const FREQUENCIES = Array.from(
  { length: LEVELS },
  (_, level) => 2 ** ((level - LEVEL_OF_ONE) / LEVELS_PER_DOUBLING),
);

export const POSTINGS_PER_SECTION = FIELDS.length * LEVELS;

/** A place is a field of a section, as one number: section × number of fields + field. */
export const placeOfPosting = (posting: number) => Math.floor(posting / LEVELS);

export const fieldOfPosting = (posting: number) => placeOfPosting(posting) % FIELDS.length;

export const frequencyOfPosting = (posting: number) => FREQUENCIES[posting % LEVELS] ?? 1;

export function toPosting(section: number, field: number, frequency: number): number {
  const level = Math.round(Math.log2(frequency) * LEVELS_PER_DOUBLING) + LEVEL_OF_ONE;
  return (section * FIELDS.length + field) * LEVELS + Math.max(0, Math.min(LEVELS - 1, level));
}

// A posting is written as the step from the place before, with its own level, so that the levels repeat and compress.
// The digits are in base 32, the lowest first. The last has characters of its own, and JSON escapes none of them.
const BASE = 32;
const LAST_DIGITS = '0'.charCodeAt(0);
const OTHER_DIGITS = ']'.charCodeAt(0);
const SPACE = ' '.charCodeAt(0);

/** In characters. */
const MAX_POSTING_LENGTH = 7;

/** Writes one term's postings into `bytes` from position `at`, and gives the position after them. */
function writePostings(
  postings: Int32Array,
  start: number,
  end: number,
  bytes: Uint8Array,
  at: number,
): number {
  for (let next = start, last = 0; next < end; next++) {
    const posting = postings[next] ?? 0;
    let step = posting - last;
    for (; step >= BASE; step = (step / BASE) | 0) bytes[at++] = OTHER_DIGITS + (step % BASE);
    bytes[at++] = LAST_DIGITS + step;
    last = posting - (posting % LEVELS);
  }
  bytes[at] = SPACE;
  return at + 1;
}

/** The file for some neighbouring terms, each of which has a stretch of `postings`. */
export function postingsFile(
  terms: { text: string; start: number; end: number }[],
  postings: Int32Array,
): PostingsFile {
  const count = (terms.at(-1)?.end ?? 0) - (terms[0]?.start ?? 0);
  const bytes = new Uint8Array(count * MAX_POSTING_LENGTH + terms.length);
  let length = 0;
  for (const { start, end } of terms) length = writePostings(postings, start, end, bytes, length);
  const written = new TextDecoder().decode(bytes.subarray(0, length));
  return [terms.map(({ text }) => text).join(TERM_SEPARATOR), written];
}

/** Reads one term's postings into a list as long as their text, and gives how many there are. */
export function readPostings(written: string, postings: Int32Array): number {
  let count = 0;
  for (let at = 0, last = 0, step = 0, unit = 1; at < written.length; at++) {
    const code = written.charCodeAt(at);
    if (code >= OTHER_DIGITS) {
      step += (code - OTHER_DIGITS) * unit;
      unit *= BASE;
      continue;
    }
    const posting = last + step + (code - LAST_DIGITS) * unit;
    postings[count++] = posting;
    last = posting - (posting % LEVELS);
    step = 0;
    unit = 1;
  }
  return count;
}
