import { expect, test } from 'vitest';
import { payloadLines } from './payloadLines.ts';

const shown = (text) =>
  payloadLines(text)
    .lines.join('\n')
    .replace(/<\/?span.*?>/g, '');

test('JSON is indented as JSON.stringify would', () => {
  const value = { a: [1, { 'b":': null }], empty: [], text: 'x, {y} \\', none: {} };
  expect(shown(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
});

test('numbers stay as written', () => {
  expect(shown('[9007199254740993,1.50]')).toBe('[\n  9007199254740993,\n  1.50\n]');
});

test('markup stays text, and what only looks like JSON is left alone', () => {
  expect(shown('{"<b>":"<img>&"}')).toBe('{\n  "&lt;b>": "&lt;img>&amp;"\n}');
  expect(shown('[info] <b>up</b>, 2 ms')).toBe('[info] &lt;b>up&lt;/b>, 2 ms');
});

test.each([JSON.stringify(Array.from({ length: 10_000 }, (_, id) => ({ id }))), `["${'x'.repeat(5e6)}"]`])(
  'a long body is cut (%#)',
  (text) => {
    const { lines, isCut } = payloadLines(text);
    expect(isCut).toBe(true);
    expect(lines.length).toBeLessThanOrEqual(1000);
    expect(lines.join('').length).toBeLessThan(110_000);
  },
);
