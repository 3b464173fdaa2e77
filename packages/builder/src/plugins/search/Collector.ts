import { withAccents } from '../../search/fold.ts';
import { FIELDS, type Field } from '../../search/format.ts';
import { toPosting } from '../../search/postings.ts';
import { isUnspaced, tokensOf, WORD } from '../../search/words.ts';
import { TermTable } from './TermTable.ts';

/** What a part of an identifier counts for, beside the whole. */
const PART_WEIGHT = 0.5;

const ANY_WORD = new RegExp(WORD, 'uy');
/** A fast path for words that are exactly one term, as most are. They are counted without making strings or tokens. */
const PLAIN_WORD = /(?:[A-Za-z][a-z]{0,40}|\d{1,40})(?![\w+#\x80-\uffff]|[.-][\w\x80-\uffff])/y;

const mayStartWord = (code: number) =>
  code > 127 || (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);

/** Counts the terms of one page, a field at a time. */
export class Collector {
  readonly table = new TermTable();
  readonly isWord: number[] = [];
  readonly postings: number[] = [];
  readonly accented = new Map<string, string>();
  /** By term, in the field that is being read. */
  private readonly counts: number[] = [];
  private readonly inField: number[] = [];

  countTerm(term: string, weight: number, isWord: boolean): void {
    this.count(this.table.numberOf(term), weight, isWord);
  }

  /** Counts the terms of a text, and gives its length. In a name, an identifier is one word, and a reader may type it. */
  countText(text: string, weight: number, isName: boolean): number {
    let length = 0;
    for (let at = 0; at < text.length; at++) {
      if (!mayStartWord(text.charCodeAt(at))) continue;
      PLAIN_WORD.lastIndex = ANY_WORD.lastIndex = at;
      if (PLAIN_WORD.test(text)) {
        this.count(this.table.numberOf(text, at, PLAIN_WORD.lastIndex), weight, true);
        length++;
        at = PLAIN_WORD.lastIndex - 1;
      } else if (ANY_WORD.test(text)) {
        length += this.countWord(text.slice(at, ANY_WORD.lastIndex), weight, isName);
        at = ANY_WORD.lastIndex - 1;
      }
    }
    return length * weight;
  }

  /** Turns the counts into postings, each divided by `length`. */
  endField(section: number, field: Field, length: number): void {
    const number = FIELDS.indexOf(field);
    for (let term = this.inField.pop(); term !== undefined; term = this.inField.pop()) {
      this.postings.push(term, toPosting(section, number, (this.counts[term] ?? 0) / length));
      this.counts[term] = 0;
    }
  }

  private count(term: number, weight: number, isWord: boolean): void {
    if (term === this.counts.length) {
      this.counts.push(0);
      this.isWord.push(0);
    }
    const count = this.counts[term] ?? 0;
    if (count === 0) this.inField.push(term);
    this.counts[term] = count + weight;
    if (isWord) this.isWord[term] = 1;
  }

  private countWord(word: string, weight: number, isName: boolean): number {
    const tokens = tokensOf(word);
    const isIdentifier = tokens.length > 1 && !isUnspaced(word);
    const mayHaveAccents = /[^\0-\x7f]/.test(word) && !isUnspaced(word);
    for (const token of tokens) {
      const isWhole = isIdentifier && token === tokens.at(-1);
      this.countTerm(
        token.term,
        isIdentifier && !isWhole ? weight * PART_WEIGHT : weight,
        !isWhole || isName,
      );
      if (mayHaveAccents && !isWhole && !this.accented.has(token.term))
        this.accented.set(token.term, withAccents(word.slice(token.start, token.end)));
    }
    return isIdentifier && isName ? 1 : tokens.length - Number(isIdentifier);
  }
}
