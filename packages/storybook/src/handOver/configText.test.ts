import { expect, test } from 'vitest';
import { configText } from './configText.ts';

const run = (brand) => new Function(configText(brand).replace('export default', 'return'))();

test('the config reads as a developer would write it', () => {
  const fonts = { text: ['lora-latin-wght-normal.woff2', 'lora-latin-wght-italic.woff2'] };
  expect(configText({ radius: 4, fonts, accent: '#7c3aed', logo: { src: 'plum.svg' }, title: 'Plum' })).toBe(
    `export default {
  title: 'Plum',
  logo: { src: '/brand/plum.svg', height: 28 },
  favicon: '/brand/plum.svg',
  accent: '#7c3aed',
  fonts: {
    text: [
      './fonts/lora-latin-wght-normal.woff2',
      './fonts/lora-latin-wght-italic.woff2',
    ],
  },
  radius: 4,
};
`,
  );
});

test.each(["O'Neil", 'The "best"', 'C:\\docs\\', "\\'", '\\"', '${x} `y`', '</script>', '🦊\u2028\n'])(
  'the name %j stays text',
  (title) => expect(run({ title })).toEqual({ title }),
);

test('a wordmark hides the name in the navbar, and is no favicon', () => {
  expect(run({ title: 'Plum', logo: { src: 'plum.png' }, isWordmark: true })).toEqual({
    title: 'Plum',
    logo: { src: '/brand/plum.png', height: 28 },
    navbar: { title: '' },
  });
});
