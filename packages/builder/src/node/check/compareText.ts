import { wordsOf } from './pageText.ts';

/** A change is reported from this share of a page's words, and this many words. Smaller changes come from the theme. */
const LOST = { share: 0.15, words: 12 };
const ADDED = { share: 0.5, words: 50 };
const QUOTED_LENGTH = 70;

/** How many words of `passages` are not in `others`, and the passage that has the most of them. */
function extraWords(passages: string[], others: string[]) {
  const left = new Map<string, number>();
  for (const word of others.flatMap(wordsOf)) left.set(word, (left.get(word) ?? 0) + 1);
  const take = (word: string) => left.set(word, (left.get(word) ?? 0) - 1).get(word) ?? 0;
  // Passages that both have come first, so that a missing one cannot use up their words.
  const kept = new Set(others);
  const counted = passages
    .toSorted((a, b) => Number(kept.has(b)) - Number(kept.has(a)))
    .map((text) => {
      const words = wordsOf(text);
      return { text, all: words.length, extra: words.filter((word) => take(word) < 0).length };
    });
  const sum = (key: 'all' | 'extra') => counted.reduce((total, passage) => total + passage[key], 0);
  const [{ text = '' } = {}] = counted.sort((a, b) => b.extra - a.extra);
  const quote = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH).trimEnd()}…` : text;
  return { words: sum('extra'), share: sum('extra') / sum('all'), quote };
}

/** Says how a page's text differs from the old one's, if it differs much. The order of words does not count. */
export function compareText(before: string[], after: string[]): string | undefined {
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  const lost = extraWords(before, after);
  if (lost.words >= LOST.words && lost.share >= LOST.share)
    return `has lost ${percent(lost.share)} of its old text, such as "${lost.quote}"`;
  const added = extraWords(after, before);
  // An old page with no text was drawn by its script.
  if (before.length > 0 && added.words >= ADDED.words && added.share >= ADDED.share)
    return `has text that is ${percent(added.share)} new, such as "${added.quote}"`;
  return undefined;
}
