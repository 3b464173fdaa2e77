import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bookSite } from '../support/bookSite.ts';
import { siteOf } from '../support/cli.ts';
import { config, serve } from '../support/site.ts';

test('dev draws the picture that a build writes, under a base and a locale, and follows an edit', async () => {
  const site = siteOf({
    'lectern.config.ts': config({
      url: 'https://acme.example',
      base: '/help/',
      locales: [{ code: 'en' }, { code: 'fr' }],
      socialImages: true,
    }),
    'docs/café.md': '# Coffee',
    'i18n/fr/docs/café.md': '# Le café',
  });
  await site.buildCleanly();
  const path = '/help/fr/social-images/caf%C3%A9/index.png';
  expect(site.read('fr/café/index.html').match(/<meta property="og:image" [^>]*>/g)).toEqual([
    `<meta property="og:image" content="https://acme.example${path}">`,
  ]);
  const built = readFileSync(join(site.root, 'dist/fr/social-images/café/index.png'));
  expect(built.equals(readFileSync(join(site.root, 'dist/social-images/café/index.png')))).toBe(false);

  const server = await serve('dev', site.root);
  onTestFinished(server.stop);
  async function isAsBuilt() {
    const response = await fetch(server.origin + path);
    return [response.headers.get('content-type'), built.equals(Buffer.from(await response.arrayBuffer()))];
  }
  expect(await isAsBuilt()).toEqual(['image/png', true]);
  expect((await fetch(`${server.origin}/help/social-images/absent/index.png`)).status).toBe(404);
  site.write({ 'i18n/fr/docs/café.md': '# Le thé' });
  await expect.poll(isAsBuilt, { timeout: 20_000 }).toEqual(['image/png', false]);
});

test('a Docusaurus config asks for them in customFields', async () => {
  const site = siteOf({
    'docusaurus.config.mjs': config({
      title: 'Acme',
      url: 'https://acme.example',
      baseUrl: '/',
      presets: [['classic', {}]],
      customFields: { lectern: { socialImages: true } },
    }),
  });
  await site.build();
  expect(site.has('social-images/docs/index.png')).toBe(true);
});

test('an API page gets one, with its section', async () => {
  const site = siteOf({
    'openapi.json': bookSite['openapi.json'],
    'lectern.config.ts': bookSite['lectern.config.ts'].replace(/redirects:.*/, 'socialImages: true,'),
  });
  await site.buildCleanly();
  expect(site.read('api/pets/index.html')).toContain(
    '<meta property="og:image:alt" content="Pets API: Pets">',
  );
  expect(site.has('social-images/api/pets/index.png')).toBe(true);
});
