import { expect, test } from 'vitest';
import { outputMatcher, publishedPath } from './outputPaths.ts';

test.each([
  ['feed.xml', '/feed.xml'],
  ['/a//b/../c.txt', '/a/c.txt'],
  ['../../out.txt', '/out.txt'],
  ['..\\a\\b.txt', '/a/b.txt'],
])('%s is published at %s', (path, published) => expect(publishedPath(path)).toBe(published));

test('in an output, only the star has a meaning', () => {
  const paths = ['/feed.xml', '/feedXxml', '/a/feed.xml', '/og/a/b.png', '/og/a.jpg', '/c++ (1).txt'];
  expect(paths.filter(outputMatcher(['feed.xml', '/og/*.png', '/c++ (1).txt']))).toEqual([
    '/feed.xml',
    '/og/a/b.png',
    '/c++ (1).txt',
  ]);
  expect(paths.filter(outputMatcher([]))).toEqual([]);
});
