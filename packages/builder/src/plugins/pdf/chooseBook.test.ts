import { expect, test } from 'vitest';
import { loadWith } from '../../../../../tests/support/inProcess.ts';
import { blog } from '../blog/index.ts';
import { chooseBook } from './chooseBook.ts';
import { collector } from './collect.ts';

const files = {
  'sidebars.json': JSON.stringify({
    main: [
      'index',
      {
        type: 'category',
        label: 'How-to guides',
        link: { type: 'doc', id: 'how/index' },
        items: ['how/zebra', { type: 'category', label: 'Deep', items: ['how/apple', 'aside'] }, 'how/quiet'],
      },
      { type: 'link', label: 'Team', href: '/team/rules/' },
    ],
    second: ['how/zebra', 'late'],
  }),
  'docs/how/index.md': '---\ndescription: Steps.\n---\n# Overview',
  'docs/how/zebra.md': '# Zebra',
  'docs/how/apple.md': '# Apple',
  'docs/how/quiet.md': '---\nunlisted: true\n---\n# Quiet',
  'docs/aside.md': '# Aside',
  'docs/late.md': '# Late',
  'docs/orphan.md': '# Orphan',
  'versions.json': '["2.0", "1.0"]',
  'team/rules.md': '# Rules',
  'blog/2024-01-01-old.md': '# Old post',
  'blog/2025-01-01-new.md': '# New post',
};

const api = {
  name: 'api',
  load: () => ({
    pages: ['/api/', '/api/pets/'].map((route) => ({ route, load: () => ({ title: route, content: [] }) })),
    sidebar: {
      name: 'api',
      items: [{ label: 'API', route: '/api/', items: [{ label: 'Pets', route: '/api/pets/' }] }],
    },
  }),
};

async function sourceOf(own, settings, plugins = []) {
  const { plugin, read } = collector();
  await (await loadWith([...plugins, plugin], { files: own, settings })).files();
  return read();
}

const { 'versions.json': versions, ...unversioned } = files;
const settings = { title: 'Acme', base: '/help/', docs: [{}, { id: 'handbook', path: 'team' }] };
const site = () => sourceOf(unversioned, settings, [api, blog({ path: 'blog', route: '/blog/' })]);
const outline = (entries) =>
  entries.map(({ label, items }) => label + (items.length > 0 ? `(${outline(items)})` : '')).join(' ');

test.each([
  [undefined, 'Acme', 'Home How-to guides(Zebra Deep(Apple Aside)) Late Orphan Rules API(Pets)'],
  ['how-to GUIDES', 'How-to guides', 'How-to guides Zebra Deep(Apple Aside)'],
  ['/how', 'How-to guides', 'How-to guides Zebra Deep(Apple Aside)'],
  ['/help/how/', 'How-to guides', 'How-to guides Zebra Deep(Apple Aside)'],
  ['Deep', 'Deep', 'Apple Aside'],
  ['handbook', 'Acme', 'Rules'],
  ['second', 'Acme', 'Zebra Late'],
  ['/api/', 'API', 'API Pets'],
  ['/how/apple/', 'Apple', 'Apple'],
  ['/blog/', 'Blog', 'New post Old post'],
])('with --only %s, the book is "%s"', async (only, title, entries) => {
  const book = chooseBook(await site(), only);
  expect([book.title, outline(book.entries)]).toEqual([title, entries]);
});

test('an unknown part gets a suggestion, and an empty one the reason', async () => {
  const source = await site();
  expect(() => chooseBook(source, 'How-to gides')).toThrow('Did you mean "How-to guides"?');
  expect(() => chooseBook(source, 'Nothing like it')).toThrow('the label of a category, such as');
  expect(() => chooseBook(source, '/how/quiet/')).toThrow('Unlisted pages are left out');
});

test('the latest version is printed, unless a route names another', async () => {
  const source = await sourceOf({
    'versions.json': versions,
    'versioned_docs/version-2.0/two.md': '# Two',
    'versioned_docs/version-1.0/one.md': '# One',
  });
  const shown = (only) => {
    const { version, entries } = chooseBook(source, only);
    return [version, outline(entries)];
  };
  expect([shown(), shown('/'), shown('/1.0/')]).toEqual([
    ['2.0', 'Two'],
    ['2.0', 'Two'],
    ['1.0', 'One'],
  ]);
});
