import { expect, test } from 'vitest';
import { brandSite } from './brandContext.ts';

const logo = { src: 'plum.svg' };
const brand = { title: '<b>$& Plum', logo, defaultTitle: 'Stratus' };
const site = { title: 'Stratus', base: '/', footer: { copyright: '© Stratus' } };

test('a site takes the brand’s name and logo, and the name stays text in its copyright', () => {
  expect(brandSite(site, brand)).toEqual({
    title: '<b>$& Plum',
    base: '/',
    logo,
    footer: { copyright: '© &#60;b&#62;$&#38; Plum' },
  });
});

test('a story about another site, or about having no logo, keeps that', () => {
  expect(brandSite({ ...site, title: 'A long name' }, brand)).toEqual({ ...site, title: 'A long name' });
  expect(brandSite({ ...site, logo: undefined }, brand).logo).toBeUndefined();
});
