import { buildArgsParam } from 'storybook/internal/router';
import { expect, test } from 'vitest';
import { decodeBrand, encodeBrand } from './address.ts';

const encoded = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');

test.each(['O\'Neil "Labs"', '</script><b>', '🦊 文档 ??>>~~', 'a;b:c&d=e%20'])(
  'a brand named %s passes through Storybook’s address unchanged',
  (title) => {
    const brand = { title, accent: { light: 'oklch(0.5 0.2 300)', dark: '#c4b5fd' }, radius: 2.5 };
    const design = encodeBrand(brand);
    expect(buildArgsParam({}, { design })).toBe(`design:${design}`);
    expect(decodeBrand(design)).toEqual(brand);
  },
);

test.each([
  [encodeBrand({ title: 'Plum', accent: '#7c3aed' }).slice(0, -9), 'cut short'],
  ['!!', 'cut short'],
  [42, 'cut short'],
  [encoded({ title: 'x'.repeat(20_000) }), 'cut short'],
  [encoded([]), 'must be an object'],
  [encoded({ accent: 'red}body{display:none' }), '"accent" cannot be used'],
  [encoded({ accent: 'rgb(' }), '"accent" cannot be used'],
  [encoded({ radius: '1px;color:red' }), '"radius" must be a number'],
  [encoded({ colors: { light: { 'x:y': 'red' } } }), '"colors.light" has no key "x:y"'],
  [encoded({ preset: 'constructor' }), '"preset" must be one of'],
  [encoded(JSON.parse('{"__proto__":{"radius":1}}')), 'has no key "__proto__"'],
  [encoded({ logo: { src: 'https://example.com/logo.png' } }), '"logo" must name a picture file'],
  [encoded({ logo: { src: 'logo.svg', href: 'javascript:1' } }), '"logo" must name a picture file'],
  [encoded({ fonts: { text: ['../../text.woff2'] } }), '"fonts.text" must list'],
  [encoded({ fonts: { text: 'toString' } }), '"fonts.text" must list'],
  [encoded({ title: { html: '<b>' } }), '"title" must be text'],
])('an address that cannot be used is refused (%#)', (design, message) => {
  expect(() => decodeBrand(design)).toThrow(message);
});
