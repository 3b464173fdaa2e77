import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSite } from '../support/site.ts';
import { SITE } from './pages.ts';

// One build serves every test here: a copy of the site, renamed as its README says.
const site = createSite({});
afterAll(site.remove);
beforeAll(async () => {
  cpSync(SITE, site.root, {
    recursive: true,
    filter: (path) => !['dist', 'node_modules'].includes(basename(path)),
  });
  symlinkSync(join(SITE, 'node_modules'), join(site.root, 'node_modules'), 'junction');
  const source = readFileSync(join(SITE, 'variables.ts'), 'utf8');
  site.write({
    'variables.ts': source.replace("const product = 'Stratus'", "const product = 'Blue Harbour'"),
  });
  await site.buildCleanly();
}, 120_000);

const builtFiles = (pattern) => globSync(pattern, { cwd: join(site.root, 'dist'), dot: true });

const redirects = {
  '/reference/blueharbour-api/': '/api/',
  '/background/environments/': '/features/environments/',
  '/how-to/local-cli/': '/introduction/installation/',
};

test('the site has the 183 listed routes, and beyond them only API resources and redirects', () => {
  const listed = readFileSync(new URL('routes.txt', import.meta.url), 'utf8').match(/^\/.*/gm);
  const built = builtFiles('**/index.html')
    .map((file) => `/${file.replace(/index\.html$/, '')}`)
    .filter((route) => !/^\/api\/\w+\/./.test(route) && !(route in redirects));
  expect(listed).toHaveLength(183);
  expect(built.toSorted()).toEqual(listed.toSorted());
});

test.for(Object.entries(redirects))('%s redirects', ([from, to]) => {
  expect(site.read(`${from}index.html`)).toMatch(new RegExp(`http-equiv="refresh"[^>]*url=${to}"`));
});

test('renaming the product leaves the old name nowhere, and no variable unfilled', () => {
  expect(site.read('index.html')).toContain('Deploy on Blue Harbour');
  expect(site.read('api/apps/index.html')).toContain('api.blueharbour.example');
  expect(builtFiles('**').filter((file) => /stratus/i.test(file + site.read(file)))).toEqual([]);
  expect(builtFiles('**/*.html').filter((file) => /\{\{[\w.]+\}\}/.test(site.read(file)))).toEqual([]);
});

test('as shipped, pages have no edit link and load no analytics', () => {
  expect(site.page('features/domains/')).not.toHaveProperty('editUrl');
  expect(site.read('features/domains/index.html')).not.toContain('googletagmanager');
});

test('no page shows a placeholder, or the gap that an unset fact would leave', () => {
  const gap = /YYYY|Ask Blue Harbour support|See your agreement|<p>\s*<\/p>/;
  expect(builtFiles('**/*.html').filter((file) => gap.test(site.read(file)))).toEqual([]);
});

test('each API says once that some details are not documented, and its marks lead there', () => {
  const mentions = builtFiles('api/*/**/index.md').flatMap((file) =>
    [...site.read(file).matchAll(/not\s+documented/gi)].map(() => file),
  );
  expect(mentions.toSorted()).toEqual(
    ['apps', 'billing', 'iam', 'legacy'].map((api) => `api/${api}/index.md`),
  );
  expect(site.read('api/apps/index.html')).toContain('id="unknown-details"');
  expect(site.read('api/apps/domains/index.html')).toMatch(/href="\/api\/apps\/#unknown-details"[^>]*>†</);
});
