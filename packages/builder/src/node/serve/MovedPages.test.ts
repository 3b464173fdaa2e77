import { expect, test } from 'vitest';
import { MovedPages } from './MovedPages.ts';

/** Each state has a page's file and text by its route. */
function movesAfter(...states) {
  const moved = new MovedPages();
  for (const state of states) {
    const texts = new Map(Object.values(state));
    moved.update(
      Object.entries(state).map(([path, [file]]) => ({ path, file })),
      (file) => ({ rawFrontMatter: {}, body: texts.get(file) }),
    );
  }
  return Object.fromEntries(moved.routes);
}

const a = { '/a/': ['a.md', 'Text'] };
const b = { '/b/': ['b.md', 'Text'] };

test.each([
  ['a renamed file', [a, b], { '/a/': '/b/' }],
  ['a new slug', [a, { '/new/': ['a.md', 'Edited'] }], { '/a/': '/new/' }],
  ['a removal, then an addition', [a, {}, b], { '/a/': '/b/' }],
  ['a copy, then a removal', [a, { ...a, ...b }, b], { '/a/': '/b/' }],
  ['a move and its undoing', [a, b, a], { '/b/': '/a/' }],
  [
    'two moves with an edit between them',
    [a, b, { '/b/': ['b.md', 'Edited'] }, { '/c/': ['c.md', 'Edited'] }],
    { '/a/': '/c/', '/b/': '/c/' },
  ],
  [
    'a folder of pages with one text',
    [
      { '/a/x/': ['a/x.md', ''], '/a/y/': ['a/y.md', ''] },
      { '/b/x/': ['b/x.md', ''], '/b/y/': ['b/y.md', ''] },
    ],
    { '/a/x/': '/b/x/', '/a/y/': '/b/y/' },
  ],
  ['a component', [{ '/a/x/': ['a/x.tsx'] }, { '/b/x/': ['b/x.tsx'] }], { '/a/x/': '/b/x/' }],
  ['no move to another page', [a, { '/b/': ['b.md', 'Other'] }], {}],
  ['no move to a twin that was there before', [{ ...a, ...b }, b], {}],
])('finds %s', (_, states, moves) => {
  expect(movesAfter(...states)).toEqual(moves);
});
