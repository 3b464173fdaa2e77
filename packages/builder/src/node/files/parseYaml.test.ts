import { expect, test } from 'vitest';
import { parseYaml } from './parseYaml.ts';

const parse = (source: string) => parseYaml(source, 'a.yml', new Set(['title', 'tags']));

test.each([
  [
    'numbers and booleans under a text key',
    'title: 1.10\ntags: [010, true]',
    { title: '1.10', tags: ['010', 'true'] },
  ],
  [
    'numbers and booleans elsewhere',
    'a: 1.10\ntags: [{ b: true }]\n404: x',
    { a: 1.1, tags: [{ b: true }], 404: 'x' },
  ],
  ['an empty text key', 'title:', { title: null }],
  [
    'dates',
    'a: 2024-05-01\nb: 2024-05-01T10:00:00+02:00',
    { a: '2024-05-01', b: '2024-05-01T10:00:00+02:00' },
  ],
  [
    'closing brackets below their keys',
    'a: [\n  b,\n]\nc:\n  d: {\n    e: 1\n  }',
    { a: ['b'], c: { d: { e: 1 } } },
  ],
  ['a bracket in a block of text', 'a: |\n  ]\nb: [\n]', { a: ']\n', b: [] }],
  ["another tool's tags", 'a: !env X\nb: !list [1]\nc: !map { d: 1 }', { a: 'X', b: [1], c: { d: 1 } }],
  ["another tool's placeholder", 'a: {{name}}', { a: { '{ name }': null } }],
  ['control characters', 'a: It\u0092s\nb: "\u0007"', { a: 'It\u0092s', b: '\u0007' }],
  ['aliases and merges', 'a: &a { b: 1 }\nc: { <<: *a, d: *a }', { a: { b: 1 }, c: { b: 1, d: { b: 1 } } }],
  ['nothing but a comment', '# Soon', null],
])('reads %s', (_, source, value) => {
  expect(parse(source)).toEqual(value);
});

const multiplying = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

test.each([
  ['a colon in a value', 'a: 1\nb: c: d', /^a.yml:2: .*Put quotes/],
  ['a repeated key', 'a: 1\na: 2', /^a.yml:2: .*duplicated/],
  ['a repeated number as a key', '1: a\n1: b', /^a.yml:2: .*duplicated/],
  ['a tab', 'a:\n\t- b', /^a.yml:2: .*tab/],
  ['no space after a colon', 'a: 1\nb:2\n\n# Note\nc: 3', /^a.yml:2: .*space after the colon/],
  ['no space after the first colon', 'a:1\nb: 2', /^a.yml:1: .*space after the colon/],
  ['no space after the last colon', 'a: 1\nb:2\n', /^a.yml:2: .*space after the colon/],
  ['an open quote', 'a: "b\nc: 1', /^a.yml:2: .*Close the quote/],
  ['a pasted space', 'a: 1\nb:\u00a02\n\n\nc: 3', /^a.yml:2: .*no-break/],
  ['pasted indentation', 'a:\n\u00a0- b\n\u00a0- c\n\u00a0- d\ne: 1', /^a.yml:2: .*no-break/],
  ['two documents', 'a: 1\n---\nb: 2', /^a.yml:1: .*several YAML documents/],
  ['an alias that holds itself', 'a: &a [*a]', /^a.yml:1: .*aliases/],
  ['aliases that multiply', `a0: &a0 [x]\n${multiplying}`, /^a.yml:1: .*aliases/],
  ['a long text repeated', `a: &a ${'x'.repeat(50_000)}\nb: [${'*a,'.repeat(1000)}]`, /^a.yml:1: .*aliases/],
  ['endless nesting', `a: ${'['.repeat(100_000)}`, /^a.yml:1: .*nesting/],
])('refuses %s, at its line', (_, source, message) => {
  expect(() => parse(source)).toThrow(message);
});
