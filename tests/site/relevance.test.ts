import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSearch } from '../../packages/builder/src/plugins/search/openSearch.ts';
import { SITE } from './pages.ts';
import { queries } from './queries.ts';

test('95% of queries find their page in the top three', async () => {
  const engine = openSearch(join(SITE, 'dist'));
  const cases = Object.entries(queries);
  const misses = [];
  for (const [query, page] of cases) {
    const { results } = await engine.search({ query, limit: 3 });
    const found = results.map(({ href }) => href);
    if (!found.includes(page)) misses.push(`"${query}" wants ${page}, and found ${found.join(' ')}`);
  }
  expect(cases.length).toBeGreaterThanOrEqual(40);
  expect(1 - misses.length / cases.length, misses.join('\n')).toBeGreaterThanOrEqual(0.95);
});
