import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createSite, REPOSITORY } from '../support/site.ts';

test('the manual builds with no broken link, and its sidebar lists every page', async () => {
  const manual = join(REPOSITORY, 'docs');
  const site = createSite({});
  onTestFinished(site.remove);
  await site.buildCleanly(manual, '--out', 'dist');
  const listed = site
    .page('')
    .sidebar.items.flatMap(({ items }) => items.map(({ href }) => `${href.slice(1, -1) || 'index'}.md`));
  expect(listed.sort()).toEqual(
    readdirSync(manual)
      .filter((name) => name.endsWith('.md'))
      .sort(),
  );
});
