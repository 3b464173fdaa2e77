import { expect, test } from 'vitest';
import { sitemapFiles } from './sitemapFiles.ts';

const filesFor = (count) =>
  sitemapFiles('/sitemap.xml', Array(count).fill('<url/>'), (path) => `https://acme.example${path}`);

test('a sitemap of over 50,000 URLs becomes an index of several', () => {
  expect(Object.keys(filesFor(50_000))).toEqual(['/sitemap.xml']);
  const files = filesFor(50_001);
  expect(files['/sitemap.xml']).toMatch(/<sitemapindex[^]*example\/sitemap-1.xml[^]*example\/sitemap-2.xml/);
  expect([1, 2].map((part) => files[`/sitemap-${part}.xml`].match(/<url\/>/g).length)).toEqual([50_000, 1]);
});
