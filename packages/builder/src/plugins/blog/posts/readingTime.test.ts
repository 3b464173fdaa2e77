import { expect, test } from 'vitest';
import { readingTime } from './readingTime.ts';

test('counts words and not punctuation, and is at least a minute', () => {
  expect(readingTime('')).toBe(1);
  expect(readingTime('- word | '.repeat(200))).toBe(1);
  expect(readingTime('word '.repeat(201))).toBe(2);
});

test('text without spaces takes time too', () => {
  expect(readingTime('部署应用。'.repeat(300))).toBe(3);
});
