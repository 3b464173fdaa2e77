import { join } from 'node:path';
import { expect, test } from 'vitest';
import { siteOf } from '../../../../../tests/support/cli.ts';
import { readOldUrls } from './oldUrls.ts';

const xml = (root, ...paths) =>
  `<${root}>\n${paths.map((path) => `<loc>https://example.com/help/${path}</loc>\n`).join('')}</${root}>`;

test('an index of sitemaps gives the URLs of all that it lists', () => {
  const { root } = siteOf({
    'sitemap.xml': xml('sitemapindex', 'sitemap-1.xml', 'fr/sitemap-1.xml', 'sitemap.xml'),
    'sitemap-1.xml': xml('urlset', 'a/', 'b'),
    'fr/sitemap-1.xml': xml('urlset', 'fr/a/'),
  });
  const urls = readOldUrls(join(root, 'sitemap.xml'), '/help/');
  expect(urls.map(({ route }) => route)).toEqual(['/help/a/', '/help/b/', '/help/fr/a/']);
  expect(urls[1].place).toEqual({ file: join(root, 'sitemap-1.xml'), line: 3 });
});

test('a sitemap that the index lists and the folder lacks is named', () => {
  const { root } = siteOf({ 'sitemap.xml': xml('sitemapindex', 'sitemap-1.xml') });
  expect(() => readOldUrls(join(root, 'sitemap.xml'), '/')).toThrow(
    ':2: The sitemap sitemap-1.xml is not beside',
  );
});
