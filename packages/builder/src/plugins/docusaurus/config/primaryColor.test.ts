import { expect, test } from 'vitest';
import { primaryColor } from './primaryColor.ts';

const light = ':root { --ifm-color-primary: #25c2a0; }';
const dark = "html[data-theme='dark'] { --ifm-color-primary: #77f }";

test.each([
  [light, '#25c2a0'],
  [dark, '#77f'],
  [light + dark, { light: '#25c2a0', dark: '#77f' }],
  [dark + light, { light: '#25c2a0', dark: '#77f' }],
  [`${light} [data-theme=dark] { color: red } .a { --ifm-color-primary: #000; }`, '#25c2a0'],
  [':root { --ifm-color-primary: var(--brand); }', undefined],
])('the primary colour of %s', (css, expected) => {
  expect(primaryColor(css)).toEqual(expected);
});
