import { expect, test } from 'vitest';
import { formatLabel } from '../model/index.ts';
import { loadLabels } from './loadLabels.ts';
import { shippedLanguageOf, shippedLanguages } from './shipped.ts';

test.for([
  ['pt-BR', 'pt'],
  ['pt-PT', 'pt'],
  ['de-AT', 'de'],
  ['es-419', 'es'],
  ['AR-eg', 'ar'],
  ['iw', 'he'],
  ['zh', 'zh-Hans'],
  ['zh-CN', 'zh-Hans'],
  ['zh-SG', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-TW', 'zh-Hant'],
  ['zh-HK', 'zh-Hant'],
  ['zh-hant', 'zh-Hant'],
  ['ja-JP-u-ca-japanese', 'ja'],
] as const)('%s gets the translation %s', ([lang, shipped]) => expect(shippedLanguageOf(lang)).toBe(shipped));

test.for(['en', 'en-GB', 'fi', 'hi-Latn', 'tlh'])('%s gets no labels, so English shows', async (lang) => {
  expect(await loadLabels(lang)).toEqual({ theme: {}, blog: {} });
});

test('every shipped language is found by its own tag', () => {
  expect(shippedLanguages.map(shippedLanguageOf)).toEqual(shippedLanguages);
});

test.for([
  ['ru', ['2 результата', '5 результатов', '21 результат']],
  ['pl', ['2 wyniki', '5 wyników', '21 wyników']],
  ['ar', ['نتيجتان', '5 نتائج', '21 نتيجة']],
] as const)('a count of results in %s has the right form', async ([lang, expected]) => {
  const { searchCount = '' } = (await loadLabels(lang)).theme;
  expect([2, 5, 21].map((count) => formatLabel(searchCount, { count }))).toEqual(expected);
});
