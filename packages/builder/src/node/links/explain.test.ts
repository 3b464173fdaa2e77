import { expect, test } from 'vitest';
import { compileSite } from '../../../../../tests/support/fromSource.ts';

const pages = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`docs/page-${100 + n}.md`, text]));

test.each([
  ['./domain.md', './domains.md'],
  ['domain.md', 'domains.md'],
  ['./setup.md', '../setup.md'],
  ['/guides/domain.md', '/guides/domains.md'],
  ['@site/docs/guides/domain.md', '@site/docs/guides/domains.md'],
  ['/guides/domain', '/guides/domains/'],
  ['./term.pdf', './terms.pdf'],
  ['/logos.svg', '/logo.svg'],
])('%s is taken for %s', async (written, meant) => {
  const { problems } = await compileSite({
    'docs/guides/a.md': `[A](${written})`,
    'docs/guides/domains.md': '',
    'docs/guides/terms.pdf': '',
    'docs/setup.md': '',
    'static/logo.svg': '',
  });
  expect(problems).toEqual([expect.stringContaining(`Did you mean "${meant}"?`)]);
});

test('links to one target are reported together, however they are written', async () => {
  const { problems } = await compileSite({
    'docs/a.md': '[A](./removed.md)\n\n[B](./other/removed.md)',
    'docs/b/c.md': '[A](../removed.md)',
    'docs/d.md': '[A](/removed.md#top)\n\n[B](./other/removed.md)',
  });
  expect(problems).toEqual([
    'docs/a.md:1: "./removed.md" is not a page. Fix or remove the link.\n  Also linked from docs/b/c.md:1, docs/d.md:1.',
    'docs/a.md:3: "./other/removed.md" is not a page. Fix or remove the link.',
    'docs/d.md:3: "./other/removed.md" is not a page. Fix or remove the link.',
  ]);
});

test.each(['[A](/removed)', '![A](./removed.png)', '![A](/removed.png)', '[A](./page-100.md#removed)'])(
  'forty times %s is one entry, which counts the places that it leaves out',
  async (link) => {
    const { problems } = await compileSite(pages(40, link));
    expect(problems).toEqual([
      expect.stringMatching(/^docs\/page-100.md:1: .*\n.* docs\/page-101.md:1, .*110.md:1 and 29 more\.$/),
    ]);
  },
);
