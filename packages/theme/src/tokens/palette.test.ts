import { wcagContrast as contrast } from 'culori';
import { describe, expect, test } from 'vitest';
import { backgrounds, darkColors, lightColors } from './palette.ts';

const roundedDown = (ratio) => Math.floor(ratio * 10) / 10;

// On the canvas, then on the worst of the backgrounds.
const expected = {
  borderControl: { light: [3.4, 3.0], dark: [4.1, 3.2] },
  heading: { light: [18.4, 16.1], dark: [17.4, 13.6] },
  text: { light: [11.4, 10.0], dark: [11.9, 9.3] },
  muted: { light: [5.9, 5.2], dark: [7.3, 5.7] },
  accent: { light: [6.5, 5.7], dark: [8.8, 6.9] },
  accentHover: { light: [9.2, 8.0], dark: [11.8, 9.2] },
  info: { light: [6.4, 5.6], dark: [10.0, 7.8] },
  success: { light: [6.2, 5.5], dark: [10.2, 8.0] },
  warning: { light: [6.3, 5.5], dark: [10.8, 8.5] },
  danger: { light: [6.3, 5.5], dark: [9.0, 7.0] },
  special: { light: [6.8, 5.9], dark: [9.3, 7.3] },
};

describe.each([
  ['light', lightColors, 6.5],
  ['dark', darkColors, 8.8],
])('%s', (mode, colors, onAccent) => {
  test.each(Object.keys(expected))('%s meets AA on every background', (token) => {
    const worst = Math.min(...backgrounds.map((name) => contrast(colors[token], colors[name])));
    expect(worst).toBeGreaterThanOrEqual(token === 'borderControl' ? 3 : 4.5);
    expect([contrast(colors[token], colors.canvas), worst].map(roundedDown)).toEqual(expected[token][mode]);
  });

  test('a filled button is readable, at rest and hovered', () => {
    expect(roundedDown(contrast(colors.onAccent, colors.accent))).toBe(onAccent);
    expect(contrast(colors.onAccent, colors.accentHover)).toBeGreaterThan(onAccent);
  });

  test('no colour goes unchecked', () => {
    const checked = [...Object.keys(expected), ...backgrounds, 'onAccent', 'border'];
    expect(Object.keys(colors).sort()).toEqual(checked.sort());
  });
});
