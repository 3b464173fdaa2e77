import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSearch } from '../../packages/builder/src/plugins/search/openSearch.ts';
import { matching, problemsOf, siteOf } from '../support/cli.ts';
import { config } from '../support/site.ts';

test('the index holds what readers see, by version and locale, and is the same in every build', async () => {
  const site = siteOf({
    'lectern.config.ts': config({
      base: '/help/',
      pages: 'src/pages',
      search: { writeRecords: true },
      locales: [{ code: 'en' }, { code: 'de' }],
    }),
    'versions.json': '["1.0"]',
    'versioned_docs/version-1.0/index.md': '# Home\n\nAn old walrus.',
    'docs/index.md': '# Home\n\nA new walrus.',
    'i18n/de/docs/index.md': '# Start\n\nEin Walross.',
    'docs/_partial.mdx': '## From a partial\n\nA narwhal.',
    'docs/parts.mdx': [
      '---\nkeywords: [manatee]\n---',
      'import Partial from "./_partial.mdx";',
      '# Parts',
      '<Partial />',
      '## Blocks',
      ':::tip Dugong\nInside.\n:::',
      '| Kind | Size |\n| - | - |\n| orca | `<large>` |',
      '```js\nconst beluga = a < b;\n```',
    ].join('\n\n'),
    'docs/hidden.md': '---\nunlisted: true\n---\n\nA hidden walrus.',
    'docs/draft.md': '---\ndraft: true\n---\n\nA draft walrus.',
    'src/pages/search.md': '# Our own search page',
  });
  await site.buildCleanly();
  const find = async (query, version, folder = '') => {
    const request = { query, limit: 10, versions: version && { default: version } };
    const { results } = await openSearch(join(site.root, 'dist', folder)).search(request);
    return results.map(({ hits: [{ href, excerpt }] }) => `${href} ${excerpt.join('')}`);
  };
  expect(await find('walrus', '1.0')).toEqual(['/help/ An old walrus.']);
  expect(await find('walrus', 'current')).toEqual(['/help/next/ A new walrus.']);
  expect(await find('walrus')).toHaveLength(2);
  expect(await find('walross', 'current', 'de')).toEqual(['/help/de/next/ Ein Walross.']);
  expect(await find('narwhal')).toEqual(['/help/next/parts/#from-a-partial A narwhal.']);
  expect(await find('dugong')).toEqual(['/help/next/parts/#blocks Dugong · Inside.']);
  expect(await find('orca')).toEqual(['/help/next/parts/#blocks orca: <large>']);
  expect(await find('beluga')).toEqual(['/help/next/parts/#blocks const beluga = a < b;']);
  expect(await find('manatee')).toEqual(['/help/next/parts/ ']);

  expect(site.page('search/').title).toBe('Our own search page');
  expect(site.page('search-results/').kind).toBe('search');
  expect(site.read('sitemap.xml')).not.toContain('search-results');
  expect(site.read('de/index.html')).toContain(
    '<meta name="docsearch:language" content="de"><meta name="docsearch:version" content="1.0"><meta name="docsearch:docusaurus_tag" content="docs-default-1.0">',
  );
  const records = JSON.parse(site.read('algolia-records.json'));
  expect(new Set(records.map(({ objectID }) => objectID)).size).toBe(records.length);
  expect(records.find(({ content }) => content?.includes('beluga'))).toMatchObject({
    type: 'content',
    content: 'const beluga = a &lt; b;',
    url: '/help/next/parts/#blocks',
    hierarchy: { lvl1: 'Parts', lvl2: 'Blocks' },
    language: 'en',
    docusaurus_tag: 'docs-default-current',
  });

  // The manifest holds a hash of all the other files.
  const manifest = site.read('search-index.json');
  await site.buildCleanly();
  expect(site.read('search-index.json')).toBe(manifest);
});

test('search can be turned off', async () => {
  const site = siteOf({
    'lectern.config.ts': config({ search: false, navbar: { items: [{ type: 'search' }] } }),
  });
  await site.buildCleanly();
  expect(['search', 'search-index.json', 'assets/search'].filter(site.has)).toEqual([]);
  expect(site.read('index.html')).not.toMatch(/Search documentation|Ask AI/);
});

test.each([
  [{ appId: 'APP' }, /:2: "search" needs "apiKey" and "indexName" too/],
  [{ externalUrlRegex: '(' }, /:3: "search.externalUrlRegex" must be a regular expression/],
  [{ askAi: { endpoint: 'api/ask' } }, /:4: "search.askAi.endpoint" must be a path/],
])('the settings %j are refused', async (search, problem) => {
  expect(await problemsOf(siteOf({ 'lectern.config.ts': config({ search }) }))).toEqual(matching(problem));
});
