import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadCsf } from 'storybook/internal/csf-tools';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { readProps } from '../../.storybook/props/readProps.ts';
import { entries } from '../../stories/catalog/entries/index.ts';
import { exportsOf } from '../support/exports.ts';

const read = (file) => readFileSync(file, 'utf8');

const publicExports = globSync('packages/{theme,api-reference,builder}/package.json').flatMap((manifest) =>
  Object.values(JSON.parse(read(manifest)).exports)
    .map((entry) => entry['lectern-source'])
    .filter((source) => /\.tsx?$/.test(source))
    .flatMap((source) => exportsOf(join(dirname(manifest), source))),
);

describe('props', () => {
  const props = readProps(process.cwd());
  const components = publicExports.filter(
    ({ name, file, isType }) => !isType && /^[A-Z][a-z]/.test(name) && file.endsWith('.tsx'),
  );

  test('no prop of a component, and no key of a navbar item, lacks a description', () => {
    const types = [
      ...components.map(({ name }) => `${name}Props`),
      ...Object.keys(props).filter((type) => type.endsWith('NavbarItem')),
    ];
    const bare = types.flatMap((type) =>
      (props[type] ?? [])
        .filter(({ name, description }) => !description && !(name === 'type' && type.endsWith('NavbarItem')))
        .map(({ name }) => `${type}.${name}`),
    );
    expect(bare, 'Give each a doc comment').toEqual([]);
  });

  test('every component that takes props names their type after itself', () => {
    const unread = components.filter(
      ({ name, file }) => !props[`${name}Props`]?.length && !read(file).includes(`function ${name}()`),
    );
    expect(unread.map(({ name }) => name)).toEqual([]);
  });

  test.each([
    [
      'AdmonitionProps',
      { name: 'type', options: ['note', 'info', 'tip', 'warning', 'danger'], defaultValue: 'note' },
    ],
    ['ButtonProps', { name: 'href', kind: 'text', isRequired: false }],
    ['BlogListProps', { name: 'blog', kind: 'data', isRequired: true }],
    ['LecternProviderProps', { name: 'navigate', kind: 'function' }],
  ])('%s is read through its aliases, unions and parents', (type, prop) => {
    expect(props[type]).toContainEqual(expect.objectContaining(prop));
  });
});

test('every component has an entry, which names only stories that it has', () => {
  const files = globSync('stories/**/*.stories.tsx')
    .map((file) => loadCsf(read(file), { fileName: file, makeTitle: (title) => title }).parse())
    .filter(({ meta }) => !meta.tags?.includes('!autodocs'));
  expect(Object.keys(entries).toSorted()).toEqual(files.map(({ meta }) => meta.title).toSorted());
  for (const { meta, stories } of files) {
    const { states, anatomyOf = states[0], types = {}, isMechanics = false } = entries[meta.title];
    const names = stories.map(({ id }) => id.split('--')[1]);
    expect
      .soft(names, meta.title)
      .toEqual(expect.arrayContaining([...states, anatomyOf, ...Object.keys(types)]));
    expect.soft(meta.tags?.includes('mechanics') ?? false, meta.title).toBe(isMechanics);
  }
});

test('an example imports only what the packages export', () => {
  const imported = Object.values(entries)
    .flatMap(({ files }) => Object.values(files))
    .flatMap((code) => code.match(/(?<=^import \{ ).*(?= \})/m)?.[0].split(', ') ?? []);
  expect(imported).toContain('Spinner');
  expect(publicExports.map(({ name }) => name)).toEqual(expect.arrayContaining(imported));
});
