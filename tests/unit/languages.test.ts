import { expect, test } from 'vitest';
import { blog } from '../../packages/builder/src/plugins/blog/index.ts';
import { formatLabel } from '../../packages/theme/src/model/index.ts';
import { loadWith, setupOf } from '../support/inProcess.ts';

const labelsOf = async (settings) =>
  (await setupOf([], { settings })).config.locales.map(({ labels }) => labels);

test('an English site carries no labels but its own', async () => {
  expect(await labelsOf({})).toEqual([{}]);
  expect(await labelsOf({ lang: 'en-GB', labels: { home: 'Start' } })).toEqual([{ home: 'Start' }]);
});

test('`lang` chooses the labels, and so does each locale', async () => {
  expect(await labelsOf({ lang: 'pt-BR' })).toMatchObject([{ home: 'Início' }]);
  const locales = [{ code: 'en' }, { code: 'tw', lang: 'zh-TW' }, { code: 'zh' }, { code: 'fi' }];
  expect((await labelsOf({ locales })).map(({ home }) => home)).toEqual([
    undefined,
    '首頁',
    '首页',
    undefined,
  ]);
});

test("a locale's labels win over the site's, and both over the translation", async () => {
  const [german] = await labelsOf({
    labels: { home: 'Acme', nextPage: 'Onward', menu: undefined },
    locales: [{ code: 'de', labels: { nextPage: 'Vorwärts' } }],
  });
  expect(german).toMatchObject({ home: 'Acme', nextPage: 'Vorwärts', menu: 'Menü' });
});

test("a site's own plural follows its language, though Lectern has no translation for it", async () => {
  const sidebarMore = '{count, plural, one {# stránka} few {# stránky} other {# stránek}}';
  const [czech] = await labelsOf({ lang: 'cs', labels: { sidebarMore } });
  expect(formatLabel(czech.sidebarMore, { count: 3 })).toBe('3 stránky');
});

test('a plural that cannot be used is an error that names the label', async () => {
  await expect(labelsOf({ labels: { sidebarMore: '{count, plural, one {# page}}' } })).rejects.toThrow(
    /labels\.sidebarMore.* no "other" form/,
  );
});

test("a blog's title and labels are translated, under its own", async () => {
  const files = { 'blog/2025-01-02-first.md': '# First' };
  const plugin = blog({ layout: 'changelog', labels: { archive: 'Old' } });
  const { pages } = await loadWith([plugin], { files, settings: { lang: 'ru' } });
  const { data } = pages.get('/blog/');
  expect(data.title).toBe('История изменений');
  expect(JSON.stringify(data)).toMatch(/"allPosts":"Все записи","archive":"Old"/);
});
