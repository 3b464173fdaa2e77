import { PARTICLES, phrasalVerbsIn, STOP_WORDS } from '../../search/english.ts';
import { IMPLIED, NAME_LENGTH, type Field } from '../../search/format.ts';
import { isUnspaced, pathTerms, termsIn, WORD } from '../../search/words.ts';
import { Collector } from './Collector.ts';
import type { SearchablePage, SearchableRecord } from './searchablePages.ts';
import type { Synonyms } from './Synonyms.ts';

/** What one page adds to the index. */
export interface PageTerms {
  sections: number;
  /** Each followed by `TERM_SEPARATOR`. */
  terms: string;
  /** By term: 1 if it occurs as a word of its own or in a heading, and not only as an identifier run together. */
  isWord: Uint8Array;
  /** A term's number, then its posting, with sections counted from the top of the page. */
  postings: Int32Array;
  /** How the page writes its terms that are not plain ASCII. */
  accented: ReadonlyMap<string, string>;
}

/** The synonyms that apply to what names a page or a section, and those that apply to all text. */
export interface PageSynonyms {
  names: Synonyms;
  text: Synonyms;
}

/** BM25's `b` and the usual length in words. Fixed lengths let a section be indexed without knowing the rest. */
const LENGTHS = { name: NAME_LENGTH, keywords: { b: 0.4, usual: 8 }, text: { b: 0.6, usual: 80 } };

/** What a word counts for, by where it stands. Prose counts 1 in the text, and keywords count 1 among keywords. */
const WEIGHTS = { code: 0.4, link: 0.9, trail: 0.4, opening: 0.5 };

/** A page's first sentence tells what it is about. */
const OPENING = /^.{0,240}?(?:[.!?](?=\s)|[。\n]|$)/s;

/** Each word counts once, because repeating it there does not make it more important. */
const openingOf = (text: string) => [...new Set(OPENING.exec(text)?.[0].match(WORD))].join(' ');

/** A section that opens with a method and a path is about that operation. Others only mention it. */
const OPERATION = /^[a-z]+ \/\S*/i;

const lengthFactor = (length: number, { b, usual }: { b: number; usual: number }) =>
  1 - b + (b * length) / usual;

/** Each word with the next one that matters, as one term. */
function pairsOf(terms: string[]): string[] {
  const words = terms.filter((term) => !STOP_WORDS.has(term) && !PARTICLES.has(term) && !isUnspaced(term));
  return words.slice(1).map((word, at) => `${words[at]}${word}`);
}

class PageCollector extends Collector {
  private readonly synonyms?: PageSynonyms;

  constructor(synonyms?: PageSynonyms) {
    super();
    this.synonyms = synonyms;
  }

  addName(section: number, field: Field, name = '', definitions: string[] = []): void {
    const terms = termsIn(name);
    const length = lengthFactor(
      Math.max(1, terms.filter((term) => !STOP_WORDS.has(term)).length),
      LENGTHS.name,
    );
    this.countLabel(name, 1, terms);
    for (const definition of definitions)
      for (const term of termsIn(definition).filter((one) => !terms.includes(one)))
        this.countTerm(term, length, true);
    this.endField(section, field, length);
  }

  /** What others say of a section. Each source is measured alone, so that many links do not drown the keywords. */
  addKeywords(
    section: number,
    { keywords = [], linkTexts = [] }: SearchableRecord,
    more: [string, number][],
  ): void {
    const length = lengthFactor(termsIn(keywords.join(' ')).length, LENGTHS.keywords);
    // Below the top of a page they are names of fields, which have no synonyms and no order.
    if (section > 0) this.countText(keywords.join(' '), 1 / length, true);
    else for (const keyword of keywords) this.countLabel(keyword, 1 / length);
    for (const [text, pages] of linkTexts) this.countLabel(text, WEIGHTS.link * Math.sqrt(pages));
    for (const [text, weight] of more) this.countLabel(text, weight);
    this.endField(section, 'keywords', 1);
  }

  addText(section: number, { text, code = '' }: SearchableRecord): void {
    const length = this.countText(text, 1, false) + this.countText(code, WEIGHTS.code, false);
    this.countImplied(text, 1, this.synonyms?.text);
    this.endField(section, 'text', lengthFactor(length, LENGTHS.text));
  }

  /** A few words that name something. They get synonyms, and their order counts. */
  private countLabel(text: string, weight: number, terms = termsIn(text)): void {
    this.countText(text, weight, true);
    this.countImplied(text, weight, this.synonyms?.names);
    for (const pair of pairsOf(terms)) this.countTerm(pair + IMPLIED.pair, weight, false);
  }

  private countImplied(text: string, weight: number, synonyms?: Synonyms): void {
    for (const { term } of phrasalVerbsIn(text)) this.countTerm(term + IMPLIED.pair, weight, false);
    for (const term of synonyms?.impliedBy(text) ?? []) this.countTerm(term + IMPLIED.synonym, weight, true);
  }
}

/** The terms of one page, and where on it each occurs. It depends on no other page. */
export function collectTerms(
  { title, trail, records }: Pick<SearchablePage, 'title' | 'trail' | 'records'>,
  synonyms?: PageSynonyms,
): PageTerms {
  const collector = new PageCollector(synonyms);
  collector.addName(0, 'title', title);
  const about: [string, number][] = [
    [openingOf(records[0]?.text ?? ''), WEIGHTS.opening],
    ...trail.map((label): [string, number] => [label, WEIGHTS.trail]),
  ];
  for (const [section, record] of records.entries()) {
    const { heading, text, defines } = record;
    for (const path of pathTerms(`${heading ?? title} ${OPERATION.exec(text)?.[0] ?? ''}`))
      collector.countTerm(path, 1, false);
    collector.addName(section, 'heading', heading, defines);
    collector.addKeywords(section, record, section === 0 ? about : []);
    collector.addText(section, record);
  }
  return {
    sections: records.length,
    terms: collector.table.toString(),
    isWord: new Uint8Array(collector.isWord),
    postings: new Int32Array(collector.postings),
    accented: collector.accented,
  };
}
