import { FIELDS, toPosting, type Field } from '../../client/search/format.ts';
import { isUnspaced, pathTerms, STOP_WORDS, tokensOf, WORD } from '../../client/search/words.ts';
import { PostingsLog } from './PostingsLog.ts';
import type { SearchablePage } from './searchablePages.ts';

export interface Term {
  text: string;
  number: number;
  /** How many postings it has. */
  size: number;
  /** It occurs as a word of its own or in a heading, and not only as an identifier run together. */
  isWord: boolean;
  isStopWord: boolean;
  /** In the field that is being read. */
  count: number;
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

// Most pages are ASCII but for their punctuation, and this is several times faster than the full pattern.
const ASCII_WORD = /[cCfF](?:\+\+|#)|[a-zA-Z\d]+(?:(?:[.-]|_+)[a-zA-Z\d]+)*/g;
const BEYOND_PUNCTUATION = /[^\t-~\u2010-\u2027\u2190-\u21ff\u2500-\u257f]/;

/** Whether a term is worth completing a query to, or correcting one to. */
export const isSpelling = ({ text, isWord, size }: Term) =>
  (isWord || size > 2) && /^\p{L}{2,}\d?$/u.test(text) && !isUnspaced(text);

/** Every term of the pages, in the order of their code units, and the places where each occurs. */
export function collectTerms(pages: SearchablePage[]): {
  terms: Term[];
  postingsOf: (term: number) => Int32Array;
} {
  const terms = new Map<string, Term>();
  /** The words that are one term. Most identifiers occur once, and are not worth keeping. */
  const plainWords = new Map<string, Term>();
  const log = new PostingsLog();
  const inField: Term[] = [];

  function termOf(text: string): Term {
    let term = terms.get(text);
    if (!term) {
      term = { text, number: terms.size, size: 0, isWord: false, isStopWord: STOP_WORDS.has(text), count: 0 };
      terms.set(text, term);
    }
    return term;
  }

  function countTerm(term: Term, weight: number, field: Field) {
    if (field === 'text' && term.isStopWord) return;
    if (term.count === 0) inField.push(term);
    term.count += weight;
  }

  /** Counts the terms of a word that has not been kept, and gives its length. */
  function countNewWord(word: string, weight: number, field: Field): number {
    const tokens = tokensOf(word);
    const isIdentifier = tokens.length > 1 && !isUnspaced(word);
    for (const token of tokens) {
      const term = termOf(token.term);
      const isWhole = isIdentifier && token === tokens.at(-1);
      term.isWord ||= !isWhole || field !== 'text';
      countTerm(term, isIdentifier && !isWhole ? weight * PART_WEIGHT : weight, field);
      if (tokens.length === 1) plainWords.set(word, term);
    }
    return tokens.length - Number(isIdentifier);
  }

  /** Counts the terms of a text, and gives its length. */
  function count(text: string | undefined, weight: number, field: Field): number {
    let length = 0;
    for (const word of text?.match(BEYOND_PUNCTUATION.test(text) ? WORD : ASCII_WORD) ?? []) {
      const term = plainWords.get(word);
      if (term) countTerm(term, weight, field);
      length += term ? 1 : countNewWord(word, weight, field);
    }
    return length * weight;
  }

  function add(section: number, field: Field, text: string | undefined, code?: string) {
    const length = count(text, 1, field) + count(code, CODE_WEIGHT, field);
    const { b, usual } = LENGTHS[field];
    const norm = 1 - b + (b * length) / usual;
    const number = FIELDS.indexOf(field);
    for (let term = inField.pop(); term; term = inField.pop()) {
      log.add(term.number, toPosting(section, number, term.count / norm));
      term.size++;
      term.count = 0;
    }
  }

  let section = 0;
  for (const { title, records } of pages) {
    add(section, 'title', title);
    for (const { heading, keywords, text, code } of records) {
      for (const path of pathTerms(`${heading ?? title} ${OPERATION.exec(text)?.[0] ?? ''}`))
        countTerm(termOf(path), 1, 'heading');
      add(section, 'heading', heading);
      add(section, 'keywords', keywords?.join(' '));
      add(section++, 'text', text, code);
    }
  }
  const all = [...terms.values()];
  return {
    terms: all.filter(({ size }) => size > 0).sort((a, b) => (a.text < b.text ? -1 : 1)),
    postingsOf: log.grouped(all.map(({ size }) => size)),
  };
}
