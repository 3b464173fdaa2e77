import { GENERAL_VERBS, MINOR_WORDS, PARTICLES } from './english.ts';
import type { IndexFiles } from './IndexFiles.ts';
import { joined } from './joinAndSplit.ts';
import { cacheRecent } from './cacheRecent.ts';
import { scoreWord, type WordScores } from './scoreWord.ts';
import { merged, scaled, spellingsLike, withoutPairs, type Variants } from './variants.ts';
import { BONUS, exactTerm, HALF_OF_A_WORD, MAX_WORDS, WordReader, type SearchWord } from './WordReader.ts';
import { isUnspaced, pathTerms, WORD } from './words.ts';

export interface QueryWord extends SearchWord, WordScores {
  /** How much it says of what the reader wants, up to 1. */
  importance: number;
}

const WORDS_TO_KEEP = 64;
/** For a query with more words than this, no extra file is downloaded to find them next to each other. */
const SHORT_QUERY = 3;
/** What the rarity of a word such as "view" is multiplied by. */
const GENERAL_VERB = 0.6;

/** Japanese writes its small words in hiragana. */
const PARTICLE_OF_JAPANESE = /^\p{sc=Hiragana}{1,2}$/u;

/** A word of the query as it was typed. */
interface Typed {
  written: string;
  /** For an identifier, its parts run together. */
  term: string;
  role: 'subject' | 'minor' | 'stop';
}

/** Turns queries into scored words. It remembers them, so a keystroke costs only the word that it changed. */
export class QueryReader {
  private readonly index: IndexFiles;
  private readonly words: WordReader;
  private readonly joined: (terms: string) => Promise<Variants>;
  private readonly scores: (variants: string) => Promise<WordScores>;

  constructor(index: IndexFiles) {
    this.index = index;
    this.words = new WordReader(index);
    this.joined = cacheRecent(WORDS_TO_KEEP, (key) =>
      joined(index, key.slice(1).split(' '), key.startsWith('+')),
    );
    this.scores = cacheRecent(WORDS_TO_KEEP, (variants) => scoreWord(index, new Map(JSON.parse(variants))));
  }

  async read(query: string): Promise<QueryWord[]> {
    const typed = this.wordsOf(query);
    const last = typed.at(-1);
    const typing = last && query.endsWith(last.written) ? last.written : '';
    // Prefetches the spellings for the word, and for an identifier's last part. A later key press retries a failure.
    for (const { term } of this.index.language.tokensOf(typing).slice(-2))
      spellingsLike(this.index, term).catch(() => {});
    // After other words, a single letter is not completed, because too many words start with it.
    const unfinished = typing.length > 1 || typed.length === 1 ? typing : undefined;

    const kept = typed
      .filter(({ role, term }, at) => role !== 'stop' && typed.findIndex((one) => one.term === term) === at)
      .slice(0, MAX_WORDS);
    const [own, groups] = await Promise.all([
      Promise.all(kept.map(({ written }) => this.words.read(written, written === unfinished))),
      this.groupsOf(typed, kept),
    ]);
    const isParticle = (word: Typed) => groups.some(({ isVerb, members }) => isVerb && members[1] === word);
    const words = kept.flatMap((word, at) =>
      (isParticle(word) ? [] : (own[at] ?? [])).map((one, position): SearchWord => {
        const within = position === 0 ? groups.filter(({ members }) => members.includes(word)) : [];
        const isHalf = within.some(({ isVerb, whole }) => isVerb && whole.size > 0);
        const variants = merged(
          scaled(one.variants, isHalf ? HALF_OF_A_WORD : 1),
          ...within.map(({ whole }) => whole),
        );
        return { ...one, variants, bonus: word.role === 'minor' ? BONUS.minorWord : one.bonus };
      }),
    );
    // Stop words are ignored in a question, but count in a short query such as "git for windows".
    const stopWords =
      typed.length <= 3 && typed[0]?.role !== 'stop' ? typed.filter(({ role }) => role === 'stop') : [];
    const bonuses = [
      ...groups.map(({ members, variants }) => ({
        word: members[0]?.term ?? '',
        variants,
        bonus: BONUS.joined,
      })),
      ...stopWords.map(({ term }) => exactTerm(term, BONUS.stopWord)),
      // With a method, the path alone would lead to the other operations on it.
      ...pathTerms(query)
        .slice(-1)
        .map((term) => exactTerm(term, BONUS.path)),
    ];
    return Promise.all([...words, ...bonuses].map((word) => this.score(word)));
  }

  private async score(word: SearchWord): Promise<QueryWord> {
    const scores = await this.scores(JSON.stringify([...word.variants]));
    const importance = scores.rarity * (GENERAL_VERBS.has(word.word) ? GENERAL_VERB : 1);
    return { ...word, ...scores, importance };
  }

  private wordsOf(query: string): Typed[] {
    const { tokensOf, stopWords, minorWords } = this.index.language;
    const typed = (query.match(WORD) ?? []).flatMap((written): Typed | [] => {
      const term = isUnspaced(written) ? written : tokensOf(written).at(-1)?.term;
      if (term === undefined) return [];
      const isMinor = MINOR_WORDS.has(term) || minorWords.has(term) || PARTICLE_OF_JAPANESE.test(written);
      return { written, term, role: stopWords.has(term) ? 'stop' : isMinor ? 'minor' : 'subject' };
    });
    // A query of nothing but small words is about them.
    const best = (['subject', 'minor', 'stop'] as const).find((role) =>
      typed.some((one) => one.role === role),
    );
    return typed.map((one) => (one.role === best ? { ...one, role: 'subject' } : one));
  }

  /** The runs of two or three words that the site has as one word, or in a row. */
  private async groupsOf(typed: Typed[], kept: Typed[]) {
    const runs = kept.flatMap((word, at) => {
      const position = typed.indexOf(word);
      const [, second, third] = typed.slice(position);
      const following = second && PARTICLES.has(second.term) ? second : kept[at + 1];
      // In "log in JSON", "in" belongs to what follows.
      const isVerb =
        !!second && PARTICLES.has(second.term) && (second.role !== 'stop' || third?.role !== 'subject');
      return [
        ...(following ? [{ members: [word, following], isVerb }] : []),
        ...(second && third ? [{ members: [word, second, third], isVerb: false }] : []),
      ];
    });
    const sign = kept.length <= SHORT_QUERY ? '+' : '-';
    const groups = await Promise.all(
      runs
        .filter(({ members }) => members.every(({ term }) => !isUnspaced(term)))
        .map(async (run) => {
          const variants = await this.joined(sign + run.members.map(({ term }) => term).join(' '));
          // Where a heading has the words in a row, each is found already.
          return { ...run, variants, whole: run.isVerb ? variants : withoutPairs(variants) };
        }),
    );
    return groups.filter(({ variants }) => variants.size > 0);
  }
}
