import { formatHex, oklch, wcagContrast } from 'culori';
import { expect, test } from 'vitest';
import { accentColors, accentCss } from './accent.ts';
import { backgrounds, darkColors, lightColors } from './palette.ts';

const steps = [0, 0.2, 0.4, 0.6, 0.8, 1];
const colourCube = steps.flatMap((r) =>
  steps.flatMap((g) => steps.map((b) => formatHex({ mode: 'rgb', r, g, b }))),
);
const texts = [
  'accent',
  'accentHover',
  'heading',
  'text',
  'muted',
  'info',
  'success',
  'warning',
  'danger',
  'special',
];

function failures(colors) {
  const pairs = [
    ...backgrounds.flatMap((ground) => texts.map((text) => [text, ground, 4.5])),
    ['borderControl', 'accentSoft', 3],
    ['onAccent', 'accent', 4.5],
    ['onAccent', 'accentHover', 4.5],
    ['accent', 'accentHover', 1.02],
  ];
  return pairs.filter(([a, b, least]) => wcagContrast(colors[a], colors[b]) < least);
}

test('any accent keeps AA contrast in both modes, and has a hover of its own', () => {
  for (const colour of colourCube)
    for (const accent of [colour, { light: colour, dark: colour }]) {
      const { light, dark } = accentColors(accent);
      expect(failures({ ...lightColors, ...light }), `${colour}, light`).toEqual([]);
      expect(failures({ ...darkColors, ...dark }), `${colour}, dark`).toEqual([]);
    }
});

test('a colour that has enough contrast is used as given', () => {
  expect(accentColors('#2450d6').light.accent).toBe('#2450d6');
  expect(accentColors({ light: 'navy', dark: '#ff9900' }).dark.accent).toBe('#ff9900');
});

test('a pale colour darkens and keeps its hue', () => {
  const { accent } = accentColors('#ff90c0').light;
  expect(oklch(accent).l).toBeLessThan(0.6);
  expect(Math.abs(oklch(accent).h - oklch('#ff90c0').h)).toBeLessThan(3);
});

test.each(['#639', ' #663399 ', 'RebeccaPurple', 'rgb(102, 51, 153)', 'hsl(270 50% 40%)'])(
  'reads %j',
  (colour) => {
    expect(accentCss(colour)).toContain('--lectern-color-accent:#663399;');
  },
);

test.each(['', 'blurple', '#12345', 'transparent', '#66339980', 'var(--brand)', 'red}</style>'])(
  'refuses %j',
  (colour) => {
    expect(() => accentCss(colour)).toThrow(`"${colour}" is not an opaque CSS colour`);
  },
);
