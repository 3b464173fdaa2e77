import { hasCompounds } from './compounds.ts';
import { withAccents } from './fold.ts';
import type { IndexFiles } from './IndexFiles.ts';
import { split } from './joinAndSplit.ts';
import { cacheRecent } from './cacheRecent.ts';
import { merged, interpret, scaled, withoutPairs, type Interpretation, type Variants } from './variants.ts';
import { isUnspaced } from './words.ts';

/** What the index is asked for one word. */
export interface SearchWord {
  word: string;
  variants: Variants;
  /** Set for a word that only adds to the score of pages that the others find. */
  bonus?: number;
  /** It is written as code is, such as `DATABASE_URL` or `--dry-run`. */
  isIdentifier?: boolean;
}

export const MAX_WORDS = 12;
const WORDS_TO_KEEP = 64;
export const BONUS = { partOfIdentifier: 0.2, joined: 0.5, minorWord: 0.4, stopWord: 0.3, path: 3 };
/** What "log" is worth in "log in", or "Daten" in "Datenbank". */
export const HALF_OF_A_WORD = 0.5;

/** Japanese writes its endings in hiragana. */
const HIRAGANA = /\p{sc=Hiragana}/u;

export const exactTerm = (term: string, bonus: number): SearchWord => ({
  word: term,
  variants: new Map([[term, 1]]),
  bonus,
});

/** Works out which terms one typed word stands for. An identifier or a compound may give several words. */
export class WordReader {
  private readonly index: IndexFiles;
  private readonly interpret: (key: string) => Promise<Interpretation>;

  constructor(index: IndexFiles) {
    this.index = index;
    this.interpret = cacheRecent(WORDS_TO_KEEP, (key) => {
      const [term = '', accented, isUnfinished] = key.split(' ');
      return interpret(index, { term, accented }, Boolean(isUnfinished));
    });
  }

  private readTerm(term: string, isUnfinished: boolean, written = term): Promise<Interpretation> {
    const accented = withAccents(written);
    const isSameWord = this.index.language.fold(accented) === term;
    return this.interpret(`${term} ${isSameWord ? accented : term} ${isUnfinished ? '*' : ''}`);
  }

  private async seek(term: string, isUnfinished = false): Promise<SearchWord> {
    return { word: term, variants: (await this.readTerm(term, isUnfinished)).variants };
  }

  /** The first result stands for the whole word, or for its first part. */
  async read(written: string, isUnfinished: boolean): Promise<SearchWord[]> {
    if (isUnspaced(written)) return this.readRun(written);
    const { tokensOf, stopWords, code } = this.index.language;
    const terms = tokensOf(written).map(({ term }) => term);
    const word = terms.pop() ?? '';
    const parts = terms.filter((term) => !stopWords.has(term)).slice(0, MAX_WORDS);
    const { variants, isKnown } = await this.readTerm(word, isUnfinished, written);
    if (parts.length > 0) {
      const whole = withoutPairs(variants);
      const bonuses = parts.map((part) => exactTerm(part, BONUS.partOfIdentifier));
      // With hyphens alone, it may be plain words too.
      if (whole.size > 0)
        return [
          { word, variants: /^[\p{Ll}-]+$/u.test(written) ? variants : whole, isIdentifier: true },
          ...bonuses,
        ];
      // Pages have it as separate words only.
      const apart = parts.map((part, at) => this.seek(part, isUnfinished && at === parts.length - 1));
      return [...(await Promise.all(apart)), { word, variants, bonus: BONUS.joined }];
    }
    const mayBeTwo = variants.size === 0 || (isKnown && hasCompounds(code));
    const halves = await Promise.all(
      (mayBeTwo ? await split(this.index, word) : []).map((half) => this.seek(half)),
    );
    if (variants.size === 0 && halves.length > 0) return halves;
    if (halves.length === 0 || halves.some((half) => half.variants.size === 0)) return [{ word, variants }];
    return [
      ...halves.map((half) => ({
        ...half,
        variants: merged(scaled(half.variants, HALF_OF_A_WORD), variants),
      })),
      { word, variants, bonus: BONUS.joined },
    ];
  }

  /** A run of a script without spaces is searched by each two neighbouring characters. */
  private async readRun(run: string): Promise<SearchWord[]> {
    const { tokensOf, minorWords } = this.index.language;
    const tokens = tokensOf(run);
    const pairs = (tokens.length > 1 ? tokens.slice(0, -1) : tokens).slice(0, 2 * MAX_WORDS);
    const words = await Promise.all(
      pairs.map(async ({ term, start, end }) => ({
        ...(await this.seek(term)),
        isMinor: minorWords.has(term) || HIRAGANA.test(run.slice(start, end)),
      })),
    );
    // In a sentence, most pairs straddle two words and are on no page.
    const known = words.filter(({ variants }) => variants.size > 0);
    const hasSubject = known.some(({ isMinor }) => !isMinor);
    const isSentence = known.length >= 2 || (hasSubject && words.some(({ isMinor }) => isMinor));
    return (isSentence ? known : words).map(({ isMinor, ...word }) =>
      isMinor && hasSubject ? { ...word, bonus: BONUS.partOfIdentifier } : word,
    );
  }
}
