import { expect, test } from 'vitest';
import { seededRandom, type Random } from './memory/random.ts';
import { mayBeSlow, testPattern } from './patterns.ts';

const ATOMS =
  String.raw`a b . \w \s \( \| [^a] [\])*] [] \x61 \u0062 \u{1F600} \uD83D\uDE00 😀 \p{Ll} \cJ`.split(' ');
const QUANTIFIERS = ['', '', '*', '+', '?', '+?', '{2}', '{0,2}', '{2,}', '{0}'];
const CHARACTERS = ['a', 'a', 'b', 'b', ' ', '(', '*', '\n', '😀'];

const pick = (items: string[], random: Random) => items[random(0, items.length - 1)];

function randomPattern(random: Random, depth: number): string {
  const parts = Array.from({ length: random(0, 3) }, () => {
    const kind = random(0, depth > 0 ? 7 : 3);
    if (kind === 0) return pick(['^', '$', '\\b', '|'], random);
    if (kind < 4) return pick(ATOMS, random) + pick(QUANTIFIERS, random);
    const inner = randomPattern(random, depth - 1);
    if (kind === 4) return `(${pick(['?=', '?!', '?<=', '?<!'], random)}${inner})`;
    return `(${pick(['', '?:', `?<n${random(0, 1e9)}>`], random)}${inner})${pick(QUANTIFIERS, random)}`;
  });
  return parts.join('');
}

test('gives the same answers as the engine, for generated patterns and texts', () => {
  const random = seededRandom('patterns');
  const differences = [];
  for (let run = 0; run < 2000; run++) {
    const pattern = `^${random(0, 3) ? '' : '[^]*'}(?:${randomPattern(random, 2)})${pick(['', '$'], random)}`;
    const text = Array.from({ length: random(0, 5) }, () => pick(CHARACTERS, random)).join('');
    if (testPattern(pattern, text) !== new RegExp(pattern, 'u').test(text)) differences.push([pattern, text]);
  }
  expect(differences).toEqual([]);
});

test('finds a match anywhere in the text', () => {
  expect(testPattern('(ab)+c', 'xababcx')).toBe(true);
  expect(testPattern('(ab)+c', 'xababx')).toBe(false);
});

test.each(['^(a+)+$', '^(a|a)*$', '^((a*)*)*$', `^${'a*'.repeat(20)}$`, '^(?=(a+)+$)'])(
  '%s may be slow, and is answered at once',
  (pattern) => {
    expect(mayBeSlow(pattern)).toBe(true);
    expect(testPattern(pattern, 'a'.repeat(200))).toBe(true);
    expect(testPattern(pattern, `${'a'.repeat(200)}!`)).toBe(false);
  },
);

test.each(['^[a-z]+$', '^\\d{4}-\\d{2}-\\d{2}$', '^[)+]\\)*$', '^(a|b)?$'])(
  '%s is left to the engine',
  (pattern) => {
    expect(mayBeSlow(pattern)).toBe(false);
  },
);

test.each(['^(a+)+\\1$', '(){999999999}', '(?=.*b)'])('has no answer for %s', (pattern) => {
  expect(testPattern(pattern, 'a'.repeat(5000))).toBeUndefined();
});
