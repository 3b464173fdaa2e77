import { FIELDS, toPosting, type Field } from '../../search/format.ts';
import { isUnspaced, pathTerms, tokensOf, WORD } from '../../search/words.ts';
import type { SearchablePage } from './searchablePages.ts';
import { TermTable } from './TermTable.ts';

/** What one page adds to the index. It is a string and two typed arrays, so that it is cheap to send to a thread. */
export interface PageTerms {
  sections: number;
  /** Each followed by `TERM_SEPARATOR`. */
  terms: string;
  /** By term: 1 if it occurs as a word of its own or in a heading, and not only as an identifier run together. */
  isWord: Uint8Array;
  /** A term's number, then its posting, with sections counted from the top of the page. */
  postings: Int32Array;
}

/** BM25's `b` and the usual length in words. Fixed lengths let a section be indexed without knowing the rest. */
const LENGTHS: Record<Field, { b: number; usual: number }> = {
  title: { b: 0.8, usual: 3 },
  heading: { b: 0.8, usual: 3 },
  keywords: { b: 0.4, usual: 8 },
  text: { b: 0.6, usual: 80 },
};

/** What a word in a code block counts for, beside one in prose. */
const CODE_WEIGHT = 0.4;
/** What a part of an identifier counts for, beside the whole. */
const PART_WEIGHT = 0.5;

/** A section that opens with a method and a path is about that operation. Others only mention it. */
const OPERATION = /^[a-z]+ \/\S*/i;

const ANY_WORD = new RegExp(WORD, 'uy');
/** A match of `WORD` that is one term as it stands, as most are. It needs no string and no tokens made of it. */
const PLAIN_WORD = /(?:[A-Za-z][a-z]{0,40}|\d{1,40})(?![\w+#\x80-\uffff]|[.-][\w\x80-\uffff])/y;

const mayStartWord = (code: number) =>
  code > 127 || (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);

class Collector {
  readonly table = new TermTable();
  readonly isWord: number[] = [];
  readonly postings: number[] = [];
  /** By term, in the field that is being read. */
  private readonly counts: number[] = [];
  private readonly inField: number[] = [];

  countTerm(term: number, weight: number, isWord: boolean): void {
    if (term === this.counts.length) {
      this.counts.push(0);
      this.isWord.push(0);
    }
    const count = this.counts[term] ?? 0;
    if (count === 0) this.inField.push(term);
    this.counts[term] = count + weight;
    if (isWord) this.isWord[term] = 1;
  }

  addField(section: number, field: Field, text = '', code = ''): void {
    const length = this.countText(text, 1, field) + this.countText(code, CODE_WEIGHT, field);
    const { b, usual } = LENGTHS[field];
    const norm = 1 - b + (b * length) / usual;
    const number = FIELDS.indexOf(field);
    for (let term = this.inField.pop(); term !== undefined; term = this.inField.pop()) {
      this.postings.push(term, toPosting(section, number, (this.counts[term] ?? 0) / norm));
      this.counts[term] = 0;
    }
  }

  /** Counts the terms of a word, and gives its length. */
  private countWord(word: string, weight: number, field: Field): number {
    const tokens = tokensOf(word);
    const isIdentifier = tokens.length > 1 && !isUnspaced(word);
    for (const token of tokens) {
      const isWhole = isIdentifier && token === tokens.at(-1);
      const own = isIdentifier && !isWhole ? weight * PART_WEIGHT : weight;
      this.countTerm(this.table.numberOf(token.term), own, !isWhole || field !== 'text');
    }
    return tokens.length - Number(isIdentifier);
  }

  /** Counts the terms of a text, and gives its length. */
  private countText(text: string, weight: number, field: Field): number {
    let length = 0;
    for (let at = 0; at < text.length; at++) {
      if (!mayStartWord(text.charCodeAt(at))) continue;
      PLAIN_WORD.lastIndex = ANY_WORD.lastIndex = at;
      if (PLAIN_WORD.test(text)) {
        this.countTerm(this.table.numberOf(text, at, PLAIN_WORD.lastIndex), weight, true);
        length++;
        at = PLAIN_WORD.lastIndex - 1;
      } else if (ANY_WORD.test(text)) {
        length += this.countWord(text.slice(at, ANY_WORD.lastIndex), weight, field);
        at = ANY_WORD.lastIndex - 1;
      }
    }
    return length * weight;
  }
}

/** The terms of one page, and where on it each occurs. It depends on nothing else. */
export function collectTerms({ title, records }: Pick<SearchablePage, 'title' | 'records'>): PageTerms {
  const collector = new Collector();
  collector.addField(0, 'title', title);
  for (const [section, { heading, keywords, text, code }] of records.entries()) {
    for (const path of pathTerms(`${heading ?? title} ${OPERATION.exec(text)?.[0] ?? ''}`))
      collector.countTerm(collector.table.numberOf(path), 1, false);
    collector.addField(section, 'heading', heading);
    collector.addField(section, 'keywords', keywords?.join(' '));
    collector.addField(section, 'text', text, code);
  }
  return {
    sections: records.length,
    terms: collector.table.toString(),
    isWord: new Uint8Array(collector.isWord),
    postings: new Int32Array(collector.postings),
  };
}
