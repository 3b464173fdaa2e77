import { expect, test } from 'vitest';
import { drawIcon as fromData } from '../../packages/builder/dist/node/content/compile/iconSets.js';
import { drawIcon as fromLibrary } from '../../packages/builder/src/node/content/compile/iconSets.ts';

test.each([
  ['lucide', 'a-arrow-down'],
  ['lucide', 'x'],
  ['lucide', 'home'],
  ['lucide', 'zoom-out'],
  ['brand', '1001tracklists'],
  ['brand', 'github'],
  ['brand', 'zyte'],
])('the data has the %s icon "%s" as its library draws it', (set, name) => {
  expect(fromData(set, name)).toMatch(/^<svg .*<\/svg>$/);
  expect(fromData(set, name)).toBe(fromLibrary(set, name));
});

test.each(['index', 'arrow', 'constructor', 'github'])('Lucide has no icon "%s"', (name) => {
  expect(fromData('lucide', name)).toBe(fromLibrary('lucide', name));
  expect(fromData('lucide', name)).toBeUndefined();
});
