import { expect, test } from 'vitest';
import { seededRandom, textMatching } from './random.ts';

test.each(['^[A-Z]{2}\\d{1,4000}$', '^([a-z]+\\.)+[a-z]{2,}$', '^[0-9a-f]{512}$'])(
  'makes text for %s',
  (pattern) => {
    expect(textMatching(pattern, seededRandom(pattern))).toMatch(new RegExp(pattern));
  },
);

test.each([
  `${'('.repeat(12)}a${'){1,20}'.repeat(12)}`,
  `${'('.repeat(40)}a${')+'.repeat(40)}`,
  '([a-z]{9999}){1000}',
  'a{999999999}',
  '(a{999})(\\1\\1\\1\\1)(\\2\\2\\2\\2)',
  '(',
])('gives up at once on %s', (pattern) => {
  expect(textMatching(pattern, seededRandom(pattern))).toBeUndefined();
});
