import type { MarkedText } from '@lectern/theme/model';
import { tokensOf, WORD, type Token } from './words.ts';

/** Which word of the query each term stands for. */
export type Terms = ReadonlyMap<string, string>;

/** How much of an excerpt may come before its first match, where no sentence starts nearer. */
const LEAD = 0.25;

function matchesIn(text: string, terms: Terms): Token[] {
  const matches: Token[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    for (const { term, start, end } of tokensOf(word))
      if (terms.has(term)) matches.push({ term, start: index + start, end: index + end });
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
    const words = new Set(near.map(({ term }) => terms.get(term))).size;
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
  const seen = new Set(matchesIn(heading, terms).map(({ term }) => terms.get(term)));
  const [best] = texts
    .filter(Boolean)
    .map((text) => {
      const matches = matchesIn(text, terms);
      const unseen = matches.filter(({ term }) => !seen.has(terms.get(term)));
      return { text, matches, ...densest(unseen, terms, length * (1 - LEAD)) };
    })
    .sort((a, b) => b.words - a.words);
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
