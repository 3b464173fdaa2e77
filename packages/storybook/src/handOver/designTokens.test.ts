import { compileBrand, lightColors } from '@lectern/theme/design';
import { expect, test } from 'vitest';
import { designTokens } from './designTokens.ts';

const brand = compileBrand({ accent: '#7c3aed', fonts: { text: 'system-serif' }, radius: 20 });
const [light, dark] = [designTokens(brand, 'light'), designTokens(brand, 'dark')];

const namesIn = (tokens) =>
  Object.entries(tokens).flatMap(([group, members]) =>
    Object.keys(members).map((name) => `${group}/${name}`),
  );

test('each kind of value has the form that the format gives it', () => {
  expect(light.color.accent).toEqual({
    $type: 'color',
    $value: { colorSpace: 'srgb', components: [0.4863, 0.2275, 0.9294], alpha: 1, hex: '#7c3aed' },
    $description: '--lectern-color-accent',
  });
  expect(light.radius.control).toEqual({ $type: 'dimension', $value: { value: 12, unit: 'px' } });
  expect(light.space[24].$value).toEqual({ value: 24, unit: 'px' });
  expect(light.font.heading).toEqual({ $type: 'fontFamily', $value: 'Charter' });
});

test('both modes have every colour, under the same names, which the format allows', () => {
  expect(Object.keys(dark.color)).toEqual(Object.keys(lightColors));
  expect(dark.color.accent.$value.hex).toBe(brand.colors.dark.accent);
  expect(namesIn(dark)).toEqual(namesIn(light));
  expect(namesIn(light).filter((name) => /[${}.]/.test(name))).toEqual([]);
});
