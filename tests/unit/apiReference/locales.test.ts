import { expect, test } from 'vitest';
import { loadApiLabels } from '../../../packages/api-reference/src/languages/index.ts';
import { compileApiSite } from '../../support/apiSite.ts';
import { ok, openapi } from '../../support/openapi.ts';

const files = {
  'openapi.yaml': openapi({ paths: { '/orders': { get: { responses: ok } } } }),
  'fr.yaml': 'title: Boutique',
};
const inLocale = (lang) => ({ lang, locales: [{ code: 'en' }, { code: 'fr' }] });

test('a locale has its own layout, and adds its labels to the shared ones', async () => {
  const options = {
    labels: { tryIt: 'Run', required: 'needed' },
    locales: { fr: { layout: 'fr.yaml', labels: { required: 'requis' } } },
  };
  for (const [lang, title, required] of [
    ['en', 'Shop', 'needed'],
    ['fr', 'Boutique', 'requis'],
  ]) {
    const site = await compileApiSite(files, [options], inLocale(lang));
    expect(site.errors).toEqual([]);
    expect(site.pages.get('/api/').data.title).toBe(title);
    const translated = Object.entries(await loadApiLabels(lang)).filter(([key]) => !key.startsWith('change'));
    expect(site.propsOn('/api/operations/')).toEqual([
      { labels: { ...Object.fromEntries(translated), tryIt: 'Run', required } },
    ]);
  }
});

test('a locale that the site lacks, or an option that cannot differ, is an error', async () => {
  const locales = { de: {}, fr: { route: '/fr/' } };
  const { errors } = await compileApiSite(files, [{ locales }], inLocale('fr'));
  expect(errors).toEqual([
    expect.stringContaining('has no locale "de"'),
    expect.stringContaining('has no locale option "route"'),
  ]);
});

test('the language of a locale translates the reference, with no options', async () => {
  const { pages } = await compileApiSite(files, [{}], inLocale('fr'));
  expect(pages.get('/api/').markdown).toContain('## Ressources');
});

test('a label that is not text, or has a broken plural, is an error', async () => {
  const labels = { tryIt: 1, manyFields: '{count, plural, one {# field}}' };
  expect((await compileApiSite(files, [{ labels }])).errors).toEqual([
    expect.stringContaining('The label "tryIt" must be text.'),
    expect.stringContaining('The label "manyFields" has a plural with no "other" form.'),
  ]);
});
