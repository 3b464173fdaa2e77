import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pageOf } from '../support/manual.ts';
import { createSite, REPOSITORY } from '../support/site.ts';

const manual = join(REPOSITORY, 'docs');
const pages = readdirSync(manual).filter((name) => name.endsWith('.md'));

test('the manual builds with no broken link and no warning', async () => {
  const site = createSite({});
  onTestFinished(site.remove);
  await site.buildCleanly(manual, '--out', 'dist');
  expect(site.page('').title).toBe('Lectern');
});

test('its sidebar lists every page once', () => {
  const idsIn = (item) =>
    typeof item === 'string' ? item : (item.items ?? Object.values(item)).flatMap(idsIn);
  const listed = idsIn(JSON.parse(pageOf('sidebars.json'))).map((id) => `${id}.md`);
  expect(listed.toSorted()).toEqual(pages.toSorted());
});

test('the README has a row for every page', () => {
  const rows = readFileSync(join(REPOSITORY, 'README.md'), 'utf8').match(/(?<=^\| \[.*?\]\(docs\/)[^)]+/gm);
  expect(['index.md', ...rows].toSorted()).toEqual(pages.toSorted());
});
