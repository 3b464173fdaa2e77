import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { openSearch } from '../../packages/builder/src/plugins/search/openSearch.ts';
import { searchOf } from '../support/searchIndex.ts';
import { SITE } from './pages.ts';
import { queries, subjects } from './queries.ts';

const found = async (engine, query) =>
  (await engine.search({ query, limit: 3 })).results.map(({ href }) => href);

async function expectInTopThree(engine, share) {
  const cases = Object.entries(queries);
  const misses = [];
  for (const [query, page] of cases) {
    const hrefs = await found(engine, query);
    if (!hrefs.includes(page)) misses.push(`"${query}" wants ${page}, and found ${hrefs.join(' ')}`);
  }
  expect(cases.length).toBeGreaterThanOrEqual(40);
  expect(1 - misses.length / cases.length, misses.join('\n')).toBeGreaterThanOrEqual(share);
}

/** Indexes the site without its front matter's keywords, which were written with these queries at hand. */
async function withoutKeywords() {
  const script = join(import.meta.dirname, 'printPages.mjs');
  const pages = execFileSync(process.execPath, [script, SITE], { maxBuffer: 2 ** 26 });
  return (await searchOf(JSON.parse(pages))).engine;
}

function testSubjects(engineOf) {
  test.each(Object.entries(subjects))('"%s" finds the page on its subject first', async (query, pages) => {
    expect(pages).toContain((await found(engineOf(), query))[0]);
  });
}

describe('with keywords off', () => {
  let engine;
  beforeAll(async () => void (engine = await withoutKeywords()), 120_000);
  test('90% of queries find their page in the top three', () => expectInTopThree(engine, 0.9));
  testSubjects(() => engine);
});

describe('as published', () => {
  const engine = openSearch(join(SITE, 'dist'));
  test('95% of queries find their page in the top three', () => expectInTopThree(engine, 0.95));
  testSubjects(() => engine);
});
