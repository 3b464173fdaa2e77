import { expect, test } from 'vitest';
import { nameFor } from './fileNames.ts';
import { fontLibrary } from './fontLibrary.ts';
import { brandMenu, chosenBrand } from './menu.ts';
import { parseJsonFile } from './parseJsonFile.ts';
import { openBrand, saveBrand } from './savedBrand.ts';

const logo = new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg"/>');
const src = nameFor('My logo (final) 2.SVG', logo);
const brand = { title: 'Plum 🍑', logo: { src }, fonts: { text: fontLibrary[0].files } };
const files = new Map([[src, logo]]);
const text = JSON.stringify(saveBrand(brand, files), null, 2);
const open = (content: string | Buffer) => openBrand(parseJsonFile(Buffer.from(content)));

test('a file gets a plain name that follows its content', () => {
  expect(src).toMatch(/^My-logo-final-2-[\da-f]{8}\.svg$/);
  expect(nameFor(src, logo)).toBe(src);
  expect(nameFor(src, logo.subarray(1))).not.toBe(src);
  expect(nameFor('ロゴ.png', logo)).toMatch(/^file-[\da-f]{8}\.png$/);
});

test.each([
  ['as it was saved', text],
  ['with a byte order mark and Windows line ends', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a saved brand opens %s', (_, content) => {
  expect(open(content)).toEqual({ brand, files });
});

test.each([
  [' \n', 'It is empty.'],
  [text.slice(0, 60), 'not valid JSON'],
  ['PK\u0003\u0004', 'ZIP archive'],
  ['{"name":"a-package"}', 'not a brand that this editor saved'],
  ['{"lecternBrand":2,"brand":{"shadows":true}}', 'A later version'],
  ['{"lecternBrand":1,"brand":{"radius":99}}', '"radius" must be at most 32.'],
  ['{"lecternBrand":1,"brand":{"logo":{"src":"a.svg"}}}', 'names the file "a.svg", but does not hold it'],
  [
    '{"lecternBrand":1,"brand":{"logo":{"src":"a.svg"}},"files":{"a.svg":"<svg>"}}',
    'copy of "a.svg" is damaged',
  ],
])('a wrong file is refused with its cause (%#)', (content, message) => {
  expect(() => open(content)).toThrow(message);
});

test('a saved brand joins the menu under its title, and stands in for an unknown one', () => {
  const { items } = brandMenu({ plum: JSON.parse(text) }).toolbar;
  expect(items.map(({ title }) => title)).toEqual(['Plum 🍑', 'Your brand']);
  expect(chosenBrand(items, { brand: 'gone' })).toEqual({ brand });
  expect(chosenBrand(items, { brand: 'custom', design: 'x' })).toEqual({
    brand,
    problem: expect.stringContaining('cut short'),
  });
});

test('a wrong brand in the menu is named', () => {
  expect(() => brandMenu({ plum: { brand: { acent: 'red' } } })).toThrow(/"plum" cannot be used.*"acent"/);
  expect(() => brandMenu({ 'plum.v2': { brand: {} } })).toThrow('Its key must');
});
