import type { MarkedText } from '@lectern/theme/model';
import { phrasalVerbsIn } from './english.ts';
import { IMPLIED, signOf, withoutSign } from './format.ts';
import type { IndexFiles } from './IndexFiles.ts';
import type { Variants } from './variants.ts';
import { WORD, type Token, type Tokenizer } from './words.ts';

export interface Terms {
  /** Which word of the query each term stands for. */
  words: ReadonlyMap<string, string>;
  /** The terms that count inside a longer word too. */
  parts: string[];
  /** Whether a term may be a verb and its particle. */
  hasPairs: boolean;
  /** Finds each stretch between spaces that may hold a term. Cutting all of a text into terms is much slower. */
  candidates: RegExp;
  tokensOf: Tokenizer;
}

/** How much of an excerpt may come before its first match, where no sentence starts nearer. */
const LEAD = 0.25;

export function termsOf(
  { language, manifest }: IndexFiles,
  query: { word: string; variants: Variants }[],
): Terms {
  const found = query.flatMap(({ word, variants }) => [...variants.keys()].map((term) => ({ word, term })));
  const synonymsOf = (term: string) =>
    manifest.synonyms
      ?.filter((group) => group.includes(term))
      .flat()
      .flatMap((one) => [one, `${one}s`]) ?? [];
  const words = new Map(
    found.flatMap(({ word, term }) =>
      [withoutSign(term), ...synonymsOf(withoutSign(term))].map((one) => [one, word] as const),
    ),
  );
  // An identifier's term is its parts run together, and beyond ASCII a term may look unlike its word.
  const starts = [...words.keys()].flatMap(
    (term) => /^[a-z\d]{1,3}/.exec(term)?.[0].split('').join('[._-]*') ?? [],
  );
  const signs = [String.raw`[^\0-\x7f\s]`, ...new Set(starts)].join('|');
  const withSign = (sign: string) => found.filter(({ term }) => signOf(term) === sign);
  return {
    words,
    parts: withSign(IMPLIED.part).map(({ term }) => withoutSign(term)),
    hasPairs: withSign(IMPLIED.pair).length > 0,
    candidates: new RegExp(String.raw`(?<!\S)\S*?(?:${signs})\S*`, 'gi'),
    tokensOf: language.tokensOf,
  };
}

function matchesIn(text: string, { words, parts, hasPairs, candidates, tokensOf }: Terms): Token[] {
  const matches = hasPairs ? phrasalVerbsIn(text).filter(({ term }) => words.has(term)) : [];
  for (const { 0: stretch, index: offset } of text.matchAll(candidates)) {
    for (const { 0: word, index } of stretch.matchAll(WORD)) {
      for (const { term: own, start, end } of tokensOf(word)) {
        const term = words.has(own) ? own : parts.find((part) => own.includes(part));
        if (term) matches.push({ term, start: offset + index + start, end: offset + index + end });
      }
    }
  }
  return matches.sort((a, b) => a.start - b.start);
}

function cut(text: string, matches: Token[], from = 0, to = text.length): MarkedText {
  const edges: number[] = [];
  for (const { start, end } of matches) {
    if (start < from || start >= to) continue;
    const reached = edges.at(-1) ?? -1;
    if (start <= reached) edges[edges.length - 1] = Math.min(to, Math.max(reached, end));
    else edges.push(start, Math.min(to, end));
  }
  return [from, ...edges].map((start, at) => text.slice(start, edges[at] ?? to).replace(/[^\S\n]+/g, ' '));
}

export const mark = (text: string, terms: Terms): MarkedText => cut(text, matchesIn(text, terms));

/** The match from which `length` characters hold the most words of the query. */
function densest(matches: Token[], terms: Terms, length: number): { start: number; words: number } {
  let best = { start: 0, words: 0 };
  for (const [at, { start }] of matches.entries()) {
    const near = matches.slice(at, at + 20).filter(({ end }) => end <= start + length);
    const words = new Set(near.map(({ term }) => terms.words.get(term))).size;
    if (words > best.words) best = { start, words };
  }
  return best;
}

/** Moves a position back off the second half of a surrogate pair. */
const wholeCharacter = (text: string, at: number) => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at);

/**
 * About `length` characters around the best matches, from whichever text has more of them. Words that the reader
 * sees in `heading` already do not count, so a section that is named for the query shows its opening.
 */
export function excerpt(texts: string[], heading: string, terms: Terms, length: number): MarkedText {
  const seen = new Set(matchesIn(heading, terms).map(({ term }) => terms.words.get(term)));
  const wanted = new Set(terms.words.values()).size - seen.size;
  let best: { text: string; matches: Token[]; start: number; words: number } | undefined;
  for (const text of texts.filter(Boolean)) {
    const matches = matchesIn(text, terms);
    const unseen = matches.filter(({ term }) => !seen.has(terms.words.get(term)));
    const densestPart = densest(unseen, terms, length * (1 - LEAD));
    if (!best || densestPart.words > best.words) best = { text, matches, ...densestPart };
    if (best.words === wanted) break;
  }
  if (!best) return [];
  const { text, matches, start } = best;

  const earliest = wholeCharacter(text, Math.max(0, start - Math.floor(length * LEAD)));
  const before = text.slice(earliest, start);
  const sentence = earliest === 0 ? '' : /^.*(?:[.!?]\s|[\n。])/s.exec(before)?.[0];
  const from = earliest + (sentence ?? /^\S*\s/.exec(before)?.[0] ?? '').length;
  const limit = wholeCharacter(text, Math.min(text.length, from + length));
  const space = text.lastIndexOf(' ', limit);
  const to = limit < text.length && space > limit - 20 ? space : limit;

  const parts = cut(text, matches, from, to);
  if (sentence === undefined) parts[0] = `…${parts[0]}`;
  if (to < text.length) parts[parts.length - 1] += '…';
  return parts;
}
