import { expect, test } from 'vitest';
import { loadWith } from '../../../../../tests/support/inProcess.ts';
import { searchOf } from '../../../../../tests/support/searchIndex.ts';
import { search } from './index.ts';
import { searchablePages } from './searchablePages.ts';

async function siteOf(docs) {
  const files = Object.fromEntries(Object.entries(docs).map(([name, text]) => [`docs/${name}`, text]));
  const { site, pages, problems } = await loadWith([search()], { files });
  return { problems, ...(await searchOf(searchablePages([...pages.values()], site.plugins.host))) };
}

const withSetting = (setting) => `---\ntitle: Queues\nsearch: ${setting}\n---\nText.`;

test('front matter raises, lowers and hides a page', async () => {
  const { hrefs, problems } = await siteOf({
    'a.md': withSetting('{ boost: 0.5 }'),
    'b.md': withSetting('true'),
    'c.md': withSetting('{ boost: 2 }'),
    'd.md': withSetting('false'),
    'e.md': withSetting('{ exclude: true }'),
    'f.md': withSetting('"No"'),
  });
  expect(await hrefs('queues')).toEqual(['/c/', '/b/', '/a/']);
  expect(problems()).toEqual([]);
});

test.each(['hidden', '{ boost: -1 }', '{ bost: 2 }', '[a]'])(
  '"search: %s" gets a warning',
  async (setting) => {
    const { hrefs, problems } = await siteOf({ 'a.md': withSetting(setting) });
    expect(problems().join()).toMatch(/docs\/a\.md:3: .*"search" has no effect here/);
    expect(await hrefs('queues')).toEqual(['/a/']);
  },
);

test('a page or a section is found by the text of links to it, and by its place in the sidebar', async () => {
  const { hrefs } = await siteOf({
    'a.md':
      '# A\n\nFirst. Then see [zebras](./zoo/b.md), [yaks](./zoo/b.md#größe) and [more details](./zoo/b.md).',
    'zoo/_category_.json': '{ "label": "Mammals" }',
    'zoo/b.md': '# B\n\nText.\n\n## Größe\n\nText.',
  });
  expect(await hrefs('zebras')).toContain('/zoo/b/');
  expect(await hrefs('yaks')).toContain('/zoo/b/#gr%C3%B6%C3%9Fe');
  expect(await hrefs('details')).toEqual(['/a/']);
  expect(await hrefs('mammals')).toEqual(['/zoo/b/']);
});

test('a record of changes does not win by bulk, and is found by its name', async () => {
  const entries = Array.from(
    { length: 30 },
    (_, at) => `## 1.${at}.0\n\nFix the proxy. The proxy is faster.`,
  );
  const { hrefs } = await siteOf({
    'history.md': `# Verlauf\n\n${entries.join('\n\n')}`,
    'network.md': '# Network\n\nOptions.\n\n## Outgoing requests\n\nA proxy is read from the environment.',
  });
  expect((await hrefs('proxy'))[0]).toBe('/network/#outgoing-requests');
  expect(await hrefs('verlauf')).toEqual(['/history/']);
});

test('an option is defined by the list item or the row that opens with it', async () => {
  const { hrefs } = await siteOf({
    'guide.md': '# Guide\n\nUse `maxAge` with `--dry-run`. Raise `maxAge`, and try `--dry-run` again.',
    'options.md':
      '# Options\n\n## A\n\n- `maxAge`: seconds.\n\n## B\n\n| Flag | Is |\n| - | - |\n| `--dry-run` | Safe |',
  });
  expect([(await hrefs('maxAge'))[0], (await hrefs('--dry-run'))[0]]).toEqual(['/options/#a', '/options/#b']);
});

test('an excerpt has prose or one row of a table, without its header, edges and ticks', async () => {
  const table =
    '| Name | Free | Paid | Notes |\n| - | - | - | - |\n| Queues | ✅ | | Kept a day<br>or two |\n| Mirrors | — | 5 | Extra. |';
  const { excerpt } = await siteOf({
    'a.md': `# Plans\n\nPick one.\n\n${table}\n\n## Bare\n\n${table.replace('Queues', 'Jobs').replace('Mirrors', 'Disks')}`,
  });
  expect(await excerpt('plans')).toBe('Pick one.');
  expect(await excerpt('queues')).toBe('[Queues]: Kept a day or two');
  expect(await excerpt('mirrors')).toBe('[Mirrors]: 5, Extra.');
  expect(await excerpt('bare')).toBe('Jobs: Kept a day or two');
});

test.each([[['k8s', 'kubernetes']], [[['alone']]], [[['a', '?']]], [{ k8s: 'kubernetes' }]])(
  'the synonyms %j are refused',
  async (synonyms) => {
    await expect(loadWith([search()], { settings: { search: { synonyms } } })).rejects.toThrow(/synonyms/);
  },
);
