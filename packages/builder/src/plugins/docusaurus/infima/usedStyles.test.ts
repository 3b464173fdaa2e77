import { expect, test } from 'vitest';
import { infimaNamesIn } from './names.ts';
import { usedStyles } from './usedStyles.ts';

const stylesFor = (text, known = '') => usedStyles(new Set(infimaNamesIn(text)), known, 'ltr');

test('a site that names nothing of Infima gets nothing', () => {
  expect(stylesFor(':root { --ifm-color-primary-dark: red } <div className="hero">')).toBe('');
});

test('a helper class comes alone', () => {
  expect(stylesFor('<p className="margin-top--lg">')).toBe('.margin-top--lg{margin-top:2rem!important}');
});

test('a variable comes with those that it needs, in both modes', () => {
  const styles = stylesFor('color: var( --ifm-color-emphasis-400)');
  expect(styles).toMatch(
    /^:root\{--ifm-color-gray-400:#ccd0d5;--ifm-color-gray-600:#8d949e;--ifm-color-emphasis-400:/,
  );
  expect(styles).toContain('html[data-theme=dark]{--ifm-color-emphasis-400:var(--ifm-color-gray-600)}');
});

test("a variable that has a value in Lectern's look keeps it", () => {
  expect(stylesFor('var(--ifm-color-emphasis-300)', ':root { --ifm-color-emphasis-300: red }')).toBe('');
});
