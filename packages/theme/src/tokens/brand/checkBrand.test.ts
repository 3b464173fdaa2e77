import { expect, test } from 'vitest';
import { checkBrand } from './checkBrand.ts';
import { presets } from './presets.ts';

test.each(Object.entries(presets))('the %s preset is a valid brand', (_, brand) => {
  expect(checkBrand(brand)).toEqual([]);
});

test('each wrong value is listed with its path', () => {
  const brand = {
    accent: { light: 'teal' },
    fonts: { code: ['a.woff2', 7] },
    radius: { chip: -1 },
    gray: null,
  };
  expect(checkBrand(brand).map(({ path, message }) => `${path.join('.')} ${message}`)).toEqual([
    'accent.dark is missing. It must be text.',
    'gray must be an object, not null.',
    'fonts.code.1 must be text, not 7.',
    'radius.chip must be at least 0.',
  ]);
});
