import { withoutEnding } from '../../search/english.ts';
import { isUnspaced, tokensOf, WORD } from '../../search/words.ts';

/** A query joins up to this many words. */
const MAX_JOINED_WORDS = 3;
/** A site repeats its words, and taking an ending off is slow. */
const MAX_REMEMBERED_RUNS = 200_000;

/** The terms of a text in their order, with an identifier as its parts. */
function sequenceOf(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap((word) => {
    const tokens = tokensOf(word);
    // The last character of a run stands alone only there.
    const parts = isUnspaced(word)
      ? tokens.slice(0, Math.max(1, tokens.length - 1))
      : tokens.filter(({ start }, at) => start >= (tokens[at - 1]?.end ?? 0));
    return parts.map(({ term }) => term);
  });
}

/** The terms that a query for a word or a phrase looks for. */
export function termsOfSynonym(synonym: string): string[] {
  const terms = sequenceOf(synonym);
  return terms.length > MAX_JOINED_WORDS || terms.some(isUnspaced) ? terms : [terms.join('')];
}

/** Finds the synonyms of the words in a text. They are indexed in the build, so a query downloads nothing more. */
export class Synonyms {
  /** By a word or phrase, run together and without its ending. */
  private readonly others = new Map<string, Set<string>>();
  private readonly byRun = new Map<string, string[]>();
  private longest = 0;

  constructor(groups: string[][]) {
    for (const group of groups) {
      for (const member of group) {
        const terms = sequenceOf(member);
        const key = withoutEnding(terms.join(''));
        const others = group.filter((other) => other !== member).flatMap(termsOfSynonym);
        this.others.set(key, new Set([...(this.others.get(key) ?? []), ...others]));
        // A text may write "login" as two words.
        this.longest = Math.max(this.longest, terms.length, 2);
      }
    }
  }

  /** The terms that a text implies, once for each time that it does. */
  impliedBy(text: string): string[] {
    if (this.longest === 0) return [];
    const terms = sequenceOf(text);
    const implied: string[] = [];
    for (let start = 0; start < terms.length; start++) {
      let run = '';
      for (const term of terms.slice(start, start + this.longest))
        implied.push(...this.othersFor((run += term)));
    }
    return implied;
  }

  private othersFor(run: string): string[] {
    const known = this.byRun.get(run);
    if (known) return known;
    const found = [...(this.others.get(withoutEnding(run)) ?? [])];
    if (this.byRun.size < MAX_REMEMBERED_RUNS) this.byRun.set(run, found);
    return found;
  }
}
