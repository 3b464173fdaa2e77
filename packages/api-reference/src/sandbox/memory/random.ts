import RandExp from 'randexp';

/** Gives a whole number from `low` to `high`. */
export type Random = (low: number, high: number) => number;

/** The same seed gives the same numbers, so the first items need not be stored. */
export function seededRandom(seed: string): Random {
  let state = 0x811c9dc5;
  for (const character of seed) state = Math.imul(state ^ character.charCodeAt(0), 0x01000193);
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const spread = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return low + (((spread ^ (spread >>> 15)) >>> 0) % (high - low + 1));
  };
}

const MAX_REPEATS = 12;
/** Nested repeats multiply, so the sum of all that is drawn for one text has a limit. */
const MAX_WORK = 200_000;
const MAX_TEXT_LENGTH = 10_000;

/** Text for a pattern, with its open repeats at `length`. Lookarounds are passed over, so check the result. */
export function textMatching(pattern: string, random: Random, length = 8): string | undefined {
  let work = 0;
  try {
    const bounded = pattern.replace(
      /\{(\d+),(\d+)\}/g,
      (_, low: string, high: string) => `{${low},${Math.min(Number(high), Number(low) + MAX_REPEATS)}}`,
    );
    const maker = new RandExp(bounded);
    maker.max = /\)[*+]/.test(pattern) ? Math.min(length, 3) : length;
    maker.randInt = (low, high) => {
      const drawn = random(low, high);
      work += Math.abs(drawn) + 1;
      if (work > MAX_WORK) throw new RangeError('The pattern repeats too much.');
      return drawn;
    };
    const text = maker.gen();
    return text.length > MAX_TEXT_LENGTH ? undefined : text;
  } catch {
    return undefined;
  }
}
