import { differenceEuclidean, formatHex, oklch, wcagContrast } from 'culori';
import { describe, expect, test } from 'vitest';
import fontsCss from '../fonts.css?raw';
import { backgrounds, darkColors, lightColors } from '../palette.ts';
import { compileBrand } from './compileBrand.ts';
import { describeContrast } from './contrast.ts';
import { fontStacks } from './fontCss.ts';
import { grays } from './grays.ts';
import { presets } from './presets.ts';

const MODES = ['light', 'dark'];
const TEXTS = 'heading text muted accent accentHover info success warning danger special'.split(' ');
const SYNTAX = 'text keyword string number function comment'.split(' ');
const distance = differenceEuclidean('oklab');

/** Measured here, so that a fault in the report cannot hide one in the colours. */
function failures(brand) {
  const { colors, codeColors } = compileBrand(brand);
  return MODES.flatMap((mode) => {
    const [page, code] = [colors[mode], codeColors[mode]];
    const pairs = [
      ...backgrounds.flatMap((ground) => [
        ...TEXTS.map((text) => [page, text, ground, 4.5]),
        [page, 'borderControl', ground, 3],
      ]),
      [page, 'onAccent', 'accent', 4.5],
      [page, 'onAccent', 'accentHover', 4.5],
      ...['surface', 'infoSoft', 'successSoft', 'dangerSoft'].flatMap((ground) =>
        SYNTAX.map((text) => [code, text, ground, 4.5]),
      ),
    ];
    return pairs
      .filter(([palette, a, b, least]) => wcagContrast(palette[a], palette[b]) < least)
      .map(([, a, b]) => `${mode}: ${a} on ${b}`);
  });
}

const steps = [0, 0.5, 1];
const colourCube = steps.flatMap((r) =>
  steps.flatMap((g) => steps.map((b) => formatHex({ mode: 'rgb', r, g, b }))),
);

test('with no keys, and with the classic preset, the look is the default one and costs nothing', () => {
  for (const brand of [{}, { preset: 'classic' }, { gray: 'slate' }])
    expect(compileBrand(brand)).toMatchObject({
      css: '',
      fontFaces: '',
      colors: { light: lightColors, dark: darkColors },
    });
});

describe.each(Object.keys(presets))('the %s preset', (preset) => {
  test('meets AA in both modes, with no colour adjusted', () => {
    expect(failures({ preset })).toEqual([]);
    expect(compileBrand({ preset }).contrast).toMatchObject({ failures: [], adjustments: [] });
  });

  test('still does with another accent or grey', () => {
    for (const own of [{ accent: '#ff5a1f' }, { accent: 'yellow' }, { gray: 'sage' }])
      expect(failures({ preset, ...own })).toEqual([]);
  });
});

test('any colour, in any key but the exact ones, keeps AA contrast', () => {
  for (const colour of colourCube) {
    const brand = {
      gray: colour,
      accent: colour,
      statusColors: { info: colour, danger: { light: colour, dark: colour } },
      codeColors: { keyword: colour, comment: { light: colour, dark: colour } },
    };
    expect(failures(brand), colour).toEqual([]);
  }
  for (const gray of Object.keys(grays)) expect(failures({ gray }), gray).toEqual([]);
});

test.each(['red', '#ff5a1f', 'green'])(
  'under the accent %s, info and marked lines keep their own colour',
  (accent) => {
    const { colors, codeColors } = compileBrand({ accent });
    for (const palette of MODES.flatMap((mode) => [colors[mode], codeColors[mode]]))
      for (const other of ['danger', 'warning', 'success'])
        expect(distance(palette.info, palette[other])).toBeGreaterThan(0.1);
  },
);

test('a grey scale takes the hue of its colour, and keeps its lightness', () => {
  const { muted, fill } = compileBrand({ gray: '#8a6d4b' }).colors.light;
  expect(Math.abs(oklch(muted).h - oklch('#8a6d4b').h)).toBeLessThan(3);
  expect(oklch(fill).l).toBeCloseTo(oklch(lightColors.fill).l, 2);
  expect(compileBrand({ gray: 'neutral' }).colors.dark.canvas).toMatch(/^#(..)\1\1$/);
});

test('a key replaces its part of a preset, and leaves the rest', () => {
  const { colors, radius, fonts } = compileBrand({
    preset: 'terminal',
    accent: '#2450d6',
    radius: { chip: 2 },
  });
  expect(colors.light).toMatchObject({ accent: '#2450d6', onAccent: '#ffffff', border: '#d4d4d4' });
  expect(oklch(colors.light.accentSoft).h).toBeGreaterThan(240);
  expect(radius).toEqual({ chip: 2, control: 0, block: 0, dialog: 0 });
  expect(fonts).toEqual({ heading: 'geist-mono' });
});

test('a colour that would fail is reported with the one that replaces it', () => {
  const { contrast, colors } = compileBrand({ statusColors: { warning: '#ffcc00' } });
  expect(contrast.failures).toEqual([]);
  expect(contrast.adjustments).toMatchObject([
    { mode: 'light', name: 'warning', color: '#ffcc00', nearest: colors.light.warning },
  ]);
});

test('an exact colour is kept, and the report names its pair and a colour that passes', () => {
  const { contrast, colors } = compileBrand({ colors: { light: { muted: '#aaaaaa' } } });
  expect(colors.light.muted).toBe('#aaaaaa');
  const [pair, ...others] = contrast.failures;
  expect(others).toEqual([]);
  expect(describeContrast(pair)).toBe(
    `In light mode, "muted" (#aaaaaa) on "fill" (#eef0f4) has a contrast of 2.0:1, and needs 4.5:1. The nearest colour that passes is ${pair.nearest}.`,
  );
  expect(failures({ colors: { light: { muted: pair.nearest } } })).toEqual([]);
});

test('text is fitted to exact backgrounds', () => {
  expect(failures({ colors: { light: { canvas: '#e6dcc3' }, dark: { canvas: '#33383f' } } })).toEqual([]);
});

test('code on a dark background takes the colours of dark mode, and a pale background stays in light mode', () => {
  expect(compileBrand({ codeColors: { background: 'dark' } }).codeColors.light).toMatchObject({
    scheme: 'dark',
    surface: darkColors.surface,
    keyword: darkColors.special,
  });
  const { light, dark } = compileBrand({ codeColors: { background: '#fdf6e3' } }).codeColors;
  expect([light.surface, dark.surface]).toEqual(['#fdf6e3', darkColors.surface]);
  const onPage = compileBrand({ preset: 'terminal', codeColors: { background: 'page' } });
  expect(onPage.codeColors.light.scheme).toBe('light');
});

test('one radius scales the other three', () => {
  expect(compileBrand({ radius: 10 }).radius).toEqual({ chip: 4, control: 6, block: 10, dialog: 14 });
});

test('the stacks of the shipped fonts are those of fonts.css', () => {
  expect(fontsCss).toContain(`--lectern-font-sans: ${fontStacks.inter};`);
  expect(fontsCss).toContain(`--lectern-font-mono: ${fontStacks['geist-mono']};`);
});

test("a font's name and address stay text", () => {
  const hostile = '"}</style><script>\n';
  const files = [{ url: hostile, weights: [400, 400], unicodeRange: hostile }];
  const { css, fontFaces } = compileBrand({ fonts: { text: { family: hostile, category: 'serif', files } } });
  expect(css + fontFaces).not.toMatch(/<|\n|"}/);
});

test.each([
  [{ preset: 'constructor' }, '"constructor" is not a preset. Choose from classic, paper, terminal, bloom.'],
  [{ gray: 'gravel' }, '"gravel" is not an opaque CSS colour'],
  [{ colors: { dark: { canvas: 'red}' } } }, '"red}" is not an opaque CSS colour'],
  [{ fonts: { text: 'Comic Sans' } }, '"Comic Sans" is not a font'],
  [{ radius: { chip: '1px}' } }, '"1px}" is not a radius'],
])('refuses %j', (brand, message) => {
  expect(() => compileBrand(brand)).toThrow(message);
});
