import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { decodeBrand, encodeBrand } from '../brand/address.ts';
import { brandMenu, presetBrands } from '../brand/menu.ts';
import { BrandEditor } from './BrandEditor.ts';
import { typedColor } from './controls/typedColor.ts';
import { withModeColor, withValue } from './edits.ts';

const { items } = brandMenu(presetBrands).toolbar;

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('location', { pathname: '/' });
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
  });
  vi.useFakeTimers();
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function start(globals = { brand: 'classic', design: '' }) {
  const sent = [];
  const editor = new BrandEditor((next) => sent.push(next));
  editor.follow(items, globals);
  return { editor, sent };
}

test('a dragged value is sent once, and is one step to undo', () => {
  const { editor, sent } = start();
  for (const radius of [11, 12, 13]) editor.edit({ radius }, 'radius');
  vi.runAllTimers();
  expect(sent.map(({ design }) => decodeBrand(design))).toEqual([{ radius: 13 }]);
  editor.undo();
  expect(editor.state.brand).toEqual({});
  editor.redo();
  expect(editor.state.brand).toEqual({ radius: 13 });
});

test('a slow preview does not take back what was typed since', () => {
  const { editor, sent } = start();
  editor.edit({ title: 'P' }, 'title');
  vi.runAllTimers();
  editor.edit({ title: 'Pl' }, 'title');
  editor.follow(items, sent[0]);
  editor.follow(items, { ...sent[0], mode: 'dark' });
  expect(editor.state.brand).toEqual({ title: 'Pl' });
});

test('the toolbar shows another brand, and the editor’s own is kept', () => {
  const design = encodeBrand({ accent: 'teal' });
  const { editor } = start({ brand: 'paper', design });
  expect(editor.state).toMatchObject({ brand: { preset: 'paper' }, menuBrandTitle: 'Paper preset' });
  editor.follow(items, { brand: 'custom', design });
  expect(editor.state).toMatchObject({ brand: { accent: 'teal' }, menuBrandTitle: undefined });
});

test('after an edit to a shared brand, Undo leads back to the designer’s own', () => {
  start().editor.edit({ title: 'Mine' });
  const { editor } = start({ brand: 'custom', design: encodeBrand({ title: 'Theirs' }) });
  editor.edit({ title: 'Theirs', radius: 0 });
  editor.undo();
  expect(editor.state.brand).toEqual({ title: 'Theirs' });
  editor.undo();
  expect(editor.state.brand).toEqual({ title: 'Mine' });
});

test('a value that is reset leaves no empty group behind', () => {
  const brand = withValue({ title: 'Plum' }, 'colors.dark.text', '#fff');
  expect(brand).toEqual({ title: 'Plum', colors: { dark: { text: '#fff' } } });
  expect(withValue(brand, 'colors.dark.text', undefined)).toEqual({ title: 'Plum' });
});

test('dark mode follows the light colour until it has its own', () => {
  expect(withModeColor(undefined, 'light', 'red', 'blue')).toBe('red');
  const both = withModeColor('red', 'dark', 'pink', 'red');
  expect(withModeColor(both, 'light', 'maroon', 'red')).toEqual({ light: 'maroon', dark: 'pink' });
});

test.each([
  ['7C3AED', '#7c3aed'],
  [' #7c3aed; ', '#7c3aed'],
  ['#7c3aedff', '#7c3aed'],
  ['rgb(124, 58, 237)', '#7c3aed'],
  ['Teal', '#008080'],
  ['#7c3aed80', undefined],
  ['rgb(', undefined],
  ['purpel', undefined],
])('the typed colour %j is %s', (text, hex) => expect(typedColor(text)).toBe(hex));
