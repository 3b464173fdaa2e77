import { FIELDS, TERM_SEPARATOR } from '../../search/format.ts';
import { fieldOfPosting, POSTINGS_PER_SECTION } from '../../search/postings.ts';
import type { PageTerms } from './collectTerms.ts';
import { TermTable } from './TermTable.ts';

export interface Term {
  text: string;
  isWord: boolean;
  /** Where its postings lie among all of them. */
  start: number;
  end: number;
}

/** Only titles and headings keep their stop words. */
const HEADING = FIELDS.indexOf('heading');

/** The site's number for each of a page's terms. */
function renumber({ terms, isWord }: PageTerms, table: TermTable): Int32Array {
  const numbers = new Int32Array(isWord.length);
  for (let term = 0, from = 0; term < numbers.length; term++) {
    const to = terms.indexOf(TERM_SEPARATOR, from);
    numbers[term] = table.numberOf(terms, from, to);
    from = to + 1;
  }
  return numbers;
}

/** Every term of the pages, in the order of their code units, and their postings, in the order of the site. */
export function mergeTerms(
  pages: PageTerms[],
  stopWords: ReadonlySet<string>,
): { terms: Term[]; postings: Int32Array } {
  const table = new TermTable();
  for (const word of stopWords) table.numberOf(word);
  const numbered = pages.map((page) => ({ ...page, numbers: renumber(page, table) }));
  const isKept = (term: number, posting: number) =>
    term >= stopWords.size || fieldOfPosting(posting) <= HEADING;

  // A counting sort: one pass finds how much room each term needs, and another fills it.
  const words = new Uint8Array(table.size);
  const sizes = new Int32Array(table.size);
  for (const { numbers, isWord, postings } of numbered) {
    for (let at = 0; at < postings.length; at += 2) {
      const own = postings[at] ?? 0;
      const term = numbers[own] ?? 0;
      if (isWord[own]) words[term] = 1;
      if (isKept(term, postings[at + 1] ?? 0)) sizes[term] = (sizes[term] ?? 0) + 1;
    }
  }

  const terms: Term[] = [];
  const next = new Int32Array(table.size);
  let total = 0;
  for (const text of table.toString().split(TERM_SEPARATOR, table.size).sort()) {
    const term = table.numberOf(text);
    const start = (next[term] = total);
    total += sizes[term] ?? 0;
    if (total > start) terms.push({ text, isWord: words[term] === 1, start, end: total });
  }

  const merged = new Int32Array(total);
  let offset = 0;
  for (const { numbers, postings, sections } of numbered) {
    for (let at = 0; at < postings.length; at += 2) {
      const term = numbers[postings[at] ?? 0] ?? 0;
      const posting = postings[at + 1] ?? 0;
      if (!isKept(term, posting)) continue;
      const place = next[term] ?? 0;
      merged[place] = offset + posting;
      next[term] = place + 1;
    }
    offset += sections * POSTINGS_PER_SECTION;
  }
  return { terms, postings: merged };
}
