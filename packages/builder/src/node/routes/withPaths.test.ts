import { expect, test } from 'vitest';
import { compileSite } from '../../../../../tests/support/fromSource.ts';
import { withPaths } from './withPaths.ts';

const routesOf = (...pages) =>
  withPaths(
    pages.map((page) => {
      const [path, frontMatter = {}] = [page].flat();
      return { path, frontMatter };
    }),
  ).map(({ slug }) => slug);

test.each([
  ['1.x/up.md', '/1.x/up/'],
  ['0.X/up.md', '/0.X/up/'],
  ['10.x.x/up.md', '/10.x.x/up/'],
  ['2.x.md', '/2.x/'],
  ['2.x-migration.md', '/2.x-migration/'],
  ['2.x to 3.x.md', '/2.x to 3.x/'],
  ['1.2.x/up.md', '/1.2.x/up/'],
  ['1.0/up.md', '/1.0/up/'],
  ['3.5-turbo.md', '/3.5-turbo/'],
  ['2024-01-01-x.md', '/2024-01-01-x/'],
  ['404.md', '/404/'],
  ['2fa.md', '/2fa/'],
  ['1.x/1.x.md', '/1.x/'],
  ['1.x/01-start.md', '/1.x/start/'],
])('the version or date in %s stays whole', (file, route) => {
  expect(routesOf(file)).toEqual([route]);
});

test.each([
  ['02-guides/01-start.md', '/guides/start/'],
  ['1.intro.md', '/intro/'],
  ['1.xml.md', '/xml/'],
  ['1. Intro.md', '/Intro/'],
  ['1-x.md', '/x/'],
  ['01.x-axis.md', '/x-axis/'],
])('the number prefix of %s is dropped', (file, route) => {
  expect(routesOf(file)).toEqual([route]);
});

test('in a folder that is numbered with dots, a name may start with "x"', () => {
  expect(routesOf('a/1.intro.md', 'a/2.x-axis.md', 'a/3.x/up.md', 'b/2.x-notes.md')).toEqual([
    '/a/intro/',
    '/a/x-axis/',
    '/a/3.x/up/',
    '/b/2.x-notes/',
  ]);
});

test.each([
  [
    ['cli/cli.md', 'cli/index.md'],
    ['/cli/cli/', '/cli/'],
  ],
  [
    ['cli/README.md', 'cli/cli.md'],
    ['/cli/', '/cli/cli/'],
  ],
  [
    ['cli/README.md', 'cli/CLI.md', 'cli/index.mdx'],
    ['/cli/README/', '/cli/CLI/', '/cli/'],
  ],
  [
    ['README.md', 'index.md'],
    ['/README/', '/'],
  ],
  [
    ['cli/01-index.md', 'cli/cli.md'],
    ['/cli/', '/cli/cli/'],
  ],
  [
    [['cli/about.md', { slug: '/cli' }], 'cli/cli.md'],
    ['/cli/', '/cli/cli/'],
  ],
  [
    [['cli/index.md', { slug: '/other' }], 'cli/cli.md'],
    ['/other/', '/cli/'],
  ],
])('of %j, one heads the folder', (pages, routes) => {
  expect(routesOf(...pages)).toEqual(routes);
});

test('the sidebar shows versions by their whole names, and a second index page as an item', async () => {
  const { pages, problems } = await compileSite({
    'docs/2.x/up.md': '# Two',
    'docs/1.x/up.md': '# One',
    'docs/cli/index.md': '# Tools\n\n[All](./cli)',
    'docs/cli/cli.md': '# Commands',
  });
  expect(problems).toEqual([]);
  expect([...pages.keys()]).toEqual(['/1.x/up/', '/2.x/up/', '/cli/cli/', '/cli/']);
  expect(pages.get('/cli/').data.sidebar.items).toMatchObject([
    { label: '1.x' },
    { label: '2.x' },
    { label: 'Tools', href: '/cli/', items: [{ label: 'Commands', href: '/cli/cli/' }] },
  ]);
  expect(pages.get('/cli/').markdown).toContain('[All](/cli/cli/)');
});

test('a draft index page moves no published page', async () => {
  const { pages, problems } = await compileSite({
    'docs/cli/index.md': '---\ndraft: true\n---',
    'docs/cli/cli.md': '',
  });
  expect(problems).toEqual([]);
  expect([...pages.keys()]).toEqual(['/cli/']);
});

test('a Docusaurus site keeps the routes that Docusaurus gives', async () => {
  const { pages } = await compileSite({
    'docusaurus.config.js':
      "export default { title: 'A', url: 'https://example.com', baseUrl: '/', presets: [['classic', { blog: false }]] };",
    'docs/1.x/up.md': '# One',
  });
  expect([...pages.keys()]).toEqual(['/docs/x/up/']);
});

test('names that differ only in their numbers are refused with the cause', async () => {
  const { problems } = await compileSite({ 'docs/32-bit.md': '', 'docs/64-bit.md': '' });
  expect(problems).toEqual([expect.stringMatching(/^docs\/64-bit.md:1: .*\/bit\/.*parse_number_prefixes/)]);
});
