import { expect, test } from 'vitest';
import { inlineCode } from './markdown.ts';

test('a name with line breaks and backticks stays one piece of code', () => {
  expect(inlineCode('a\n\n# `b`')).toBe('`` a # `b` ``');
});
