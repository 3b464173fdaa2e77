import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, filler, open, test as browserTest, title } from '../support/browser.ts';
import { config, createSite, serve } from '../support/site.ts';

const test = browserTest.extend({
  /** Serves a site of the test's own. Whatever happens to its files, the terminal shows no stack trace. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  start: async ({}, provide) => {
    let site;
    let server;
    await provide(async (files, folder = '') => {
      site = createSite(files);
      const at = (path) => join(site.root, path);
      server = await serve('dev', at(folder));
      return {
        ...site,
        ...server,
        delete: (path) => rmSync(at(path), { recursive: true }),
        rename: (from, to) => renameSync(at(from), at(to)),
        copy: (from, to) => cpSync(at(from), at(to), { recursive: true }),
        prints: (text) => expect.poll(server.log).toContain(text),
      };
    });
    server?.stop();
    site.remove();
    expect(server?.log() ?? '').not.toMatch(/^\s+at |ENOENT/m);
  },
});

const pages = (text) => ({ 'docs/index.md': '# Home', 'docs/guides/deploy.md': `# Deploy\n\n${text}` });
const square = (size) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>`;

for (const [name, files, folder] of [
  ['found by its name', { 'README.md': '# Not a page', 'sidebars.json': '{"a":["guides/deploy"]}' }],
  ['named in the config', { 'lectern.config.ts': config({ docs: { path: 'docs' } }) }],
  ['outside the site', { 'site/lectern.config.ts': config({ docs: { path: '../docs' } }) }, 'site'],
]) {
  test(`a deleted docs folder that is ${name} is reported, and may return`, async ({ page, start }) => {
    const site = await start({ ...files, ...pages('Before.') }, folder);
    await open(page, `${site.url}guides/deploy/`);
    site.delete('docs');
    await expect(page.getByRole('alert')).toContainText('This folder is missing.');
    await site.prints('docs:1: This folder is missing.');

    for (const text of ['Restored.', 'Edited.']) {
      site.write(pages(text));
      await expect(page.getByText(text)).toBeVisible();
    }
    await expect(page.getByRole('alert')).toHaveCount(0);
    await site.prints('All problems are fixed.');
    expect(site.log()).not.toContain('No page has the id');
  });
}

test('an edit between the HTML and its data shows, with no hydration error', async ({ page, start }) => {
  const site = await start(pages('Before.'));
  const url = `${site.url}guides/deploy/`;
  await page.route(
    '**/deploy/index.json*',
    async (route) => {
      site.write(pages('Edited.'));
      await expect.poll(async () => (await fetch(url)).text()).toContain('Edited.');
      await route.continue();
    },
    { times: 1 },
  );
  await open(page, url);
  await expect(page.getByText('Edited.')).toBeVisible();
});

test('a docs folder that is swapped for another is still watched', async ({ page, start }) => {
  const site = await start({ ...pages('Before.'), '.next/guides/deploy.md': '# Deploy\n\nSwapped.' });
  await open(page, `${site.url}guides/deploy/`);
  site.rename('docs', '.old');
  site.rename('.next', 'docs');
  await expect(page.getByText('Swapped.')).toBeVisible();
  site.write(pages('Edited.'));
  await expect(page.getByText('Edited.')).toBeVisible();
});

test('a replaced image shows, wherever it lies, and the scroll position stays', async ({ page, start }) => {
  const site = await start({
    'lectern.config.ts': config({ logo: { src: '/logo.svg', alt: 'Logo' } }),
    'docs/index.md': `# Home\n\n![Static](/chart.svg) ![Beside](./plan.svg)\n\n${filler(60)}`,
    'docs/plan.svg': square(10),
    'static/chart.svg': square(10),
    'static/logo.svg': square(10),
  });
  await open(page, site.url);
  await page.evaluate(() => scrollTo(0, 100));
  for (const [name, file] of [
    ['Static', 'static/chart.svg'],
    ['Logo', 'static/logo.svg'],
    ['Beside', 'docs/plan.svg'],
  ]) {
    const image = page.getByRole('img', { name });
    await expect(image).toHaveJSProperty('naturalWidth', 10);
    site.write({ [file]: square(20) });
    await expect(image).toHaveJSProperty('naturalWidth', 20);
  }
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test('the browser follows the open page to its new address', async ({ page, start }) => {
  const site = await start(pages('## Steps'));
  await open(page, `${site.url}guides/deploy/#steps`);
  for (const [route, move] of [
    ['how-to/deploy/', () => site.rename('docs/guides', 'docs/how-to')],
    ['how-to/ship/', () => site.rename('docs/how-to/deploy.md', 'docs/how-to/ship.md')],
    ['tasks/ship/', () => (site.copy('docs/how-to', 'docs/tasks'), site.delete('docs/how-to'))],
    ['go/', () => site.write({ 'docs/tasks/ship.md': '---\nslug: /go\n---\n# Deploy\n\n## Steps' })],
  ]) {
    move();
    await expect(page).toHaveURL(`${site.url}${route}#steps`);
    await expect(page.getByRole('link', { name: 'Deploy', exact: true })).toHaveAttribute(
      'href',
      `/${route}`,
    );
    await expect(title(page)).toHaveText('Deploy');
  }

  site.write({ 'docs/index.md': '# Home\n\n[Old](/guides/deploy)' });
  await site.prints('docs/index.md:3: "/guides/deploy" is not a page.');
});

test('the terminal shows what an edit breaks in pages that are not open', async ({ page, start }) => {
  const site = await start({
    'lectern.config.ts': config({ locales: [{ code: 'en' }, { code: 'fr' }] }),
    'docs/index.md': '# Home',
    'docs/a.mdx': '# A',
    'docs/b.mdx': "import Part from './_part.mdx';\n\n<Part />\n\n[Steps](./c.md#steps) [D](./d.md)",
    'docs/_part.mdx': 'Fine.',
    'docs/c.md': '# C\n\n## Steps',
    'docs/d.md': '# D',
    'docs/e.mdx': "import Widget from './Widget';\n\n<Widget />",
    'docs/Widget.jsx': 'export default () => <p>Fine</p>;',
    'i18n/fr/docs/d.md': '# D',
  });
  await open(page, site.url);

  site.write({ 'docs/a.mdx': '# A\n\n<Badge>never closed</Tabs>' });
  await site.prints('docs/a.mdx:3: ');
  site.write({ 'docs/a.mdx': '# A' });
  await site.prints('All problems are fixed.');

  site.write({ 'docs/c.md': '# C\n\n## Other' });
  await site.prints('docs/b.mdx:5: "./c.md#steps" leads to /c/, which has no anchor');
  site.write({ 'i18n/fr/docs/d.md': '# D\n\n[X](./absent.md)' });
  await site.prints('i18n/fr/docs/d.md:3: "./absent.md" is not a page.');
  site.delete('docs/d.md');
  await site.prints('docs/b.mdx:5: "./d.md" is not a page.');
  site.write({ 'docs/Widget.jsx': '\nexport default () => <p>Broken;' });
  await site.prints('docs/Widget.jsx:2: ');
  site.write({ 'docs/_part.mdx': '\n<Unknown />' });
  await site.prints('docs/_part.mdx:2: ');

  expect(site.log().match(/has no anchor/g)).toHaveLength(1);
  await expect(title(page)).toHaveText('Home');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
