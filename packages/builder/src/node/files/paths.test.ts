import { expect, test } from 'vitest';
import { compileSite } from '../../../../../tests/support/fromSource.ts';

test.each([
  ['sidebars.JSON', '{ "main": ["b", "a"] }'],
  ['Sidebars.json', '{ "main": ["b", "a"] }'],
  ['sidebars.JS', 'export default { main: ["b", "a"] };'],
  ['sidebars.TS', 'const main: string[] = ["b", "a"];\nexport default { main };'],
])('%s is read', async (name, text) => {
  const { site, problems } = await compileSite({ [name]: text, 'docs/a.md': '', 'docs/b.md': '' });
  expect(problems).toEqual([]);
  expect(site.readingOrder).toEqual(['/b/', '/a/']);
});

test('the config, the list of versions and their sidebars are read, whatever their capitals', async () => {
  const { site } = await compileSite({
    'Lectern.config.TS': 'const title: string = "Found";\nexport default { title };',
    'versions.JSON': '["1.0"]',
    'versioned_sidebars/version-1.0-sidebars.JSON': '{ "main": ["b", "a"] }',
    'versioned_docs/version-1.0/a.md': '',
    'versioned_docs/version-1.0/b.md': '',
    'docs/a.md': '',
  });
  expect(site.locale.title).toBe('Found');
  expect(site.readingOrder).toEqual(['/next/a/', '/b/', '/a/']);
});
