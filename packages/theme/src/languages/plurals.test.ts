import { expect, test } from 'vitest';
import { formatLabel } from '../model/index.ts';
import { pluralFault, withPluralRules } from './plurals.ts';

const forms = '{count, plural, zero {zero} one {one} two {two} few {few} many {many} other {other}}';
const inLanguage = (lang: string, label: string, count: number) =>
  formatLabel(withPluralRules({ label }, lang).label, { count });

test.for([
  ['en', { 0: 'other', 1: 'one', 2: 'other' }],
  ['fr', { 0: 'one', 1: 'one', 2: 'other' }],
  ['ru', { 1: 'one', 3: 'few', 11: 'many', 21: 'one', 25: 'many' }],
  ['ar', { 0: 'zero', 1: 'one', 2: 'two', 7: 'few', 11: 'many', 100: 'other' }],
  ['ja', { 1: 'other' }],
  ['pt-BR', { 0: 'one' }],
  ['pt-PT', { 0: 'other' }],
] as const)('a plural follows the rules of %s', ([lang, expected]) => {
  for (const [count, form] of Object.entries(expected))
    expect(inLanguage(lang, forms, Number(count))).toBe(form);
});

test('a label that was given no language follows English rules', () => {
  expect([0, 1].map((count) => formatLabel(forms, { count }))).toEqual(['other', 'one']);
});

test('a number comes before its category, and "other" stands in for a missing form', () => {
  const label = '{count, plural, =0 {Нет страниц} one {# страница} other {Страниц: #}}';
  expect([0, 21, 3].map((count) => inLanguage('ru', label, count))).toEqual([
    'Нет страниц',
    '21 страница',
    'Страниц: 3',
  ]);
});

test('a label may have text, other values and several plurals', () => {
  const label =
    '#1: {pages, plural, one {# page} other {# pages of {name}}}, {tags,plural,one{# tag}other{# tags}}';
  expect(formatLabel(label, { pages: 2, tags: 1, name: 'C#' })).toBe('#1: 2 pages of C#, 1 tag');
});

test('a value is never read as a label', () => {
  expect(formatLabel('{name} {count}', { name: forms, count: 1 })).toBe(`${forms} 1`);
});

test('a plural keeps the first language that it was given', () => {
  const french = withPluralRules({ label: forms }, 'fr');
  expect(formatLabel(withPluralRules(french, 'en').label, { count: 0 })).toBe('one');
});

test('labels with no plural stay as they are, and those with no text are left out', () => {
  expect(withPluralRules({ more: '{count} more', none: undefined }, 'de')).toStrictEqual({
    more: '{count} more',
  });
});

test.for([
  ['{count, plural, one {# page}}', 'no "other" form'],
  ['{count, plural, single {# page} other {# pages}}', 'the plural form "single"'],
  ['{count, plural, one {# page} other {# pages}', 'cannot be read'],
  ['{count, plural one {# page} other {# pages}}', 'cannot be read'],
  ['{count, plural(e), other {# pages}}', 'not a language tag'],
])('%s is a fault', ([label = '', message]) => expect(pluralFault(label)).toContain(message));

test('plain labels and whole plurals have no fault', () => {
  for (const label of [forms, '{count} more', 'A plural, {or} not'])
    expect(pluralFault(label)).toBeUndefined();
});
