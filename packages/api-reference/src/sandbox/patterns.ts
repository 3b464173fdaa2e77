// JavaScript's engine backtracks: `^(\w+\s?)*$` takes hours to refuse one sentence, and a page cannot interrupt it.
// The matcher here follows all the ways to match at once, and counts its steps.

/** From the positions in a text where a part of a pattern may start, finds those where it may end. */
type Matcher = (starts: Set<number>) => Set<number>;

const MAX_STEPS = 200_000;

const TOKEN = new RegExp(
  [
    /\((?:\?<?[=!]|\?<[^>]+>|\?[a-z-]*:)?/, // The start of a group
    /(?:[*+?]|\{\d+,?\d*\})\??/, // A quantifier
    /\[(?:\\.|[^\]\\])*\]/, // A class
    /\\u[dD][89abAB]..\\u[dD][c-fC-F]../, // A surrogate pair
    /\\(?:[pPu]\{[^}]*\}|u.{4}|x..|c.|.)/, // Any other escape
    /./,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gsu',
);
/** Backreferences, and groups that set flags. */
const UNSUPPORTED = /^\\[1-9k]|^\(\?[a-z-]/;

const tokensOf = (pattern: string): string[] => pattern.match(TOKEN) ?? [];

/** The counts that a quantifier allows. It is undefined for any other token. */
function countsOf(token = ''): { min: number; max: number } | undefined {
  if (/^[*+?]/.test(token)) return { min: token[0] === '+' ? 1 : 0, max: token[0] === '?' ? 1 : Infinity };
  const [, min, max = min] = /^\{(\d+)(?:,(\d*))?/.exec(token) ?? [];
  return min ? { min: Number(min), max: max ? Number(max) : Infinity } : undefined;
}

/** Whether a pattern repeats a group, or has several parts of variable length. Most such patterns are harmless. */
export function mayBeSlow(pattern: string): boolean {
  const tokens = tokensOf(pattern);
  const counts = tokens.map((token) => countsOf(token));
  return (
    counts.some((count, index) => count && count.max > 1 && tokens[index - 1] === ')') ||
    counts.filter((count) => count && count.max > count.min).length > 2
  );
}

const repeated =
  (part: Matcher, min: number, max: number): Matcher =>
  (starts) => {
    let latest = starts;
    for (let count = 0; count < min && latest.size > 0; count++) latest = part(latest);
    const ends = new Set(latest);
    for (let count = min; count < max && latest.size > 0; count++) {
      latest = new Set([...part(latest)].filter((end) => !ends.has(end)));
      for (const end of latest) ends.add(end);
    }
    return ends;
  };

/**
 * Like `new RegExp(pattern, 'u').test(text)` for a valid pattern, in bounded time. It is undefined if that takes too
 * many steps, or if the pattern has a backreference or sets flags.
 */
export function testPattern(pattern: string, text: string): boolean | undefined {
  const tokens = tokensOf(pattern);
  if (text.length > MAX_STEPS || tokens.some((token) => UNSUPPORTED.test(token))) return undefined;
  const everywhere = new Set([...text.matchAll(/(?:)/gu)].map(({ index }) => index));
  let steps = 0;

  function spend(count: number) {
    steps += count;
    if (steps > MAX_STEPS) throw new RangeError('The pattern takes too many steps.');
  }

  /** One character, or an assertion such as `^`. The engine cannot backtrack in these. */
  function atom(token: string): Matcher {
    const sticky = new RegExp(token, 'uy');
    return (starts) => {
      const ends = new Set<number>();
      for (const start of starts) {
        sticky.lastIndex = start;
        if (sticky.test(text)) ends.add(sticky.lastIndex);
      }
      return ends;
    };
  }

  function group(opening: string): Matcher {
    const inner = alternatives();
    const [, isBehind, sign] = /^\(\?(<?)([=!])/.exec(opening) ?? [];
    if (!sign) return inner;
    let ends: Set<number> | undefined;
    const holdsAt = (at: number) =>
      isBehind ? (ends ??= inner(everywhere)).has(at) : inner(new Set([at])).size > 0;
    return (starts) => new Set([...starts].filter((at) => holdsAt(at) === (sign === '=')));
  }

  /** Takes the tokens up to the end of the current group. */
  function alternatives(): Matcher {
    const sequences: Matcher[][] = [[]];
    for (let token = tokens.shift(); token && token !== ')'; token = tokens.shift()) {
      if (token === '|') {
        sequences.push([]);
        continue;
      }
      const part = token.startsWith('(') ? group(token) : atom(token);
      const counted: Matcher = (starts) => {
        spend(starts.size);
        return starts.size > 0 ? part(starts) : starts;
      };
      const counts = countsOf(tokens[0]);
      if (counts) tokens.shift();
      sequences.at(-1)?.push(counts ? repeated(counted, counts.min, counts.max) : counted);
    }
    return (starts) =>
      new Set(sequences.flatMap((parts) => [...parts.reduce((at, part) => part(at), starts)]));
  }

  try {
    return alternatives()(everywhere).size > 0;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
