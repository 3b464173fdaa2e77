import { expect, onTestFinished, test } from 'vitest';
import { matching, problemsOf, siteOf } from '../support/cli.ts';
import { ok, openapi } from '../support/openapi.ts';
import { serve } from '../support/site.ts';

const HOSTILE = '</script><img src=x onerror=go()>';

const describing = (summary) =>
  openapi({ paths: { '/pets': { get: { summary, tags: ['pets'], responses: ok } } } });
const apiConfig = (description) => `import { apiReference } from '@lectern/api-reference/plugin';
export default { plugins: [apiReference({ route: '/api/', description: ${JSON.stringify(description)} })] };`;

test('a site with no node_modules builds an API reference under a base path', async () => {
  const site = siteOf({ 'lectern.config.ts': apiConfig('./api.json'), 'api.json': describing(HOSTILE) });
  await site.buildCleanly('--base', '/help/');
  const html = site.read('api/pets/index.html');
  expect(html).toContain('&lt;/script&gt;&lt;img');
  expect(html).not.toContain('<img src=x');
  expect(site.read('api/index.html')).toMatch(
    /href="\/help\/api\/openapi.json".*href="\/help\/api\/pets\/"/s,
  );
  expect(site.read('sitemap.xml')).toContain('/help/api/pets/');
  expect(Object.keys(JSON.parse(site.read('api/openapi.json')).paths)).toEqual(['/pets']);
});

test('the dev server follows a description outside the site, through a fault and back', async () => {
  const elsewhere = siteOf({ 'api.json': describing('First') });
  const server = await serve(
    'dev',
    siteOf({ 'lectern.config.ts': apiConfig(`${elsewhere.root}/api.json`) }).root,
  );
  onTestFinished(server.stop);
  const textAt = (path) =>
    expect.poll(async () => (await fetch(server.url + path)).text(), { timeout: 20_000 });
  await textAt('api/openapi.json').toContain('First');
  elsewhere.write({ 'api.json': '{ "openapi": ' });
  await textAt('index.json').toContain('This is not valid JSON');
  elsewhere.write({ 'api.json': describing('Second') });
  await textAt('api/openapi.json').toContain('Second');
});

test('a plugin that throws, or takes the route of a page, is named', async () => {
  const site = siteOf({
    'lectern.config.ts': `export default {
  plugins: [
    { name: 'broken', load() { throw new Error('No luck.'); } },
    { name: 'home', load: (site) => ({ pages: [{ route: '/', place: site.placeInConfig('home'), load: () => ({ title: 'Home', content: [] }) }] }) },
    { name: 'late', load: (site) => ({ pages: [{ route: '/late', place: site.placeInConfig('late'), load() { throw new Error('Too late.'); } }] }) },
  ],
};`,
  });
  expect(await problemsOf(site)).toEqual(
    matching(
      /^lectern.config.ts:3: The plugin "broken" failed in "load": No luck/,
      /^lectern.config.ts:4: This page and docs\/index.md both have the route/,
      /^lectern.config.ts:5: The plugin "late" failed in "pages" for \/late\/: Too late/,
    ),
  );
});

test('a fault in a file that a plugin reads is reported at its own line', async () => {
  const site = siteOf({
    'lectern.config.ts': `export default { plugins: [{ name: 'team', load: (site) => void site.readData('team.yml') }] };`,
    'team.yml': 'ana: Ana\nben: a: b',
  });
  expect(await problemsOf(site)).toEqual(matching(/^team.yml:2: This is not valid YAML/));
});
