import { expect, test } from 'vitest';
import { isSamePage, isWithin, normalizeRoute, withBase } from './paths.ts';

test.each([
  ['', '/'],
  ['/index.html', '/'],
  ['a', '/a/'],
  ['/a.html', '/a/'],
  ['/a/index', '/a/'],
  ['//a//b/', '/a/b/'],
  ['/reindex', '/reindex/'],
  ['/node.js', '/node.js/'],
])('the route of "%s" is %s', (path, route) => {
  expect(normalizeRoute(path)).toBe(route);
});

test.each([
  ['/a/', '/help/a/'],
  ['/help/a/', '/help/a/'],
  ['/helpful/', '/help/helpful/'],
  ['//example.com/', '//example.com/'],
  ['#a', '#a'],
])('under /help/, %s becomes %s', (href, expected) => {
  expect(withBase(href, '/help/')).toBe(expected);
});

test('pages are compared however they are spelled', () => {
  expect(isSamePage('/größe.html#a', '/gr%C3%B6%C3%9Fe/')).toBe(true);
  expect(isSamePage('/100%/', '/100/')).toBe(false);
  expect(isWithin('/api', '/api/apps/')).toBe(true);
  expect(isWithin('/api', '/apiary/')).toBe(false);
});
