import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { siteOf } from '../support/cli.ts';
import { examples, manualSite } from '../support/pluginManual.ts';
import { createSite, filesIn, serve } from '../support/site.ts';
import { typeErrorsIn } from '../support/typeErrorsIn.ts';

const site = createSite(manualSite);
const servers = {};

beforeAll(async () => {
  await site.buildCleanly('--base', '/help/');
  for (const command of ['preview', 'dev'])
    servers[command] = await serve(command, site.root, '--base', '/help/');
}, 60_000);

afterAll(() => {
  for (const server of Object.values(servers)) server.stop();
  site.remove();
});

const get = (command, path) => fetch(servers[command].url + path);

test('the examples have no type error', () => {
  expect(typeErrorsIn({ ...examples, 'all.config.ts': manualSite['lectern.config.ts'] })).toBe('');
});

test('the first plugin works with the config beside it, and a page with no description gets a warning', async () => {
  const first = siteOf(examples);
  await first.buildCleanly();
  expect(first.read('status/index.html')).toContain('All is well.');
  first.write({
    'lectern.config.ts': examples['lectern.config.ts'].replaceAll('status', 'needsDescription'),
  });
  expect(await first.build()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('docs/index.md:1: This page has no description.'),
  });
});

describe.each(['preview', 'dev'])('in %s', (command) => {
  test.each([
    ['load', 'status.json', '"ok": true'],
    ['onConfig', '', '© Acme'],
    ['load', 'recipes/soup/', /<main.*This takes 20 minutes.*It serves (<!-- -->)?4/s],
    ['onLoaded', 'v1/status/', '<link rel="canonical" href="https://acme.example/help/status/">'],
    ['onSource', '', /^(?!.*private note)/s],
    ['onCompile', '', 'This feature is in beta.'],
    ['onImport', '', 'role="tab"'],
    ['onPage', '', '<meta name="author" content="Ana">'],
    ['onBundle', 'recipes/soup/', 'Stirred 0 times'],
    ['onHtml', '', '<!-- Made by the docs team --></head>'],
    ['onFinish', 'titles.json', '"/help/recipes/soup/":"Soup"'],
    ['onServe', 'health', '{"hasSitemap":true}'],
  ])('the example of %s shows in /%s', async (_, path, expected) => {
    const response = await get(command, path);
    expect(response.status).toBe(200);
    expect(await response.text()).toMatch(expected);
  });

  test('a request that no handler can be given is still answered', async () => {
    expect((await fetch(`${servers[command].origin}//`)).status).toBe(404);
  });
});

test('the example of onBuildEnd writes its file', () => {
  expect(site.read('robots.txt')).toBe('Sitemap: https://acme.example/help/sitemap.xml\n');
});

test('dev has every file of the build, but for the bundle and the files for the host', async () => {
  const missing = [];
  for (const path of filesIn(join(site.root, 'dist')).filter(
    (name) => !/^assets\/.*\.(js|css)$/.test(name),
  )) {
    const response = await get('dev', path);
    const text = await response.text();
    if (!response.ok) missing.push(path);
    // A page and its data name the bundle, which has the dev server's client in it.
    else if (/(^|\/)(index|404)\.json$/.test(path))
      expect(JSON.parse(text).page, path).toEqual(JSON.parse(site.read(path)).page);
    else if (!/\.(html|woff2)$/.test(path)) expect(text, path).toBe(site.read(path));
  }
  expect(missing).toEqual(['.lectern-output.json', '.nojekyll', '_headers', '_redirects', 'robots.txt']);
});

test('in dev, what a plugin reports about a page goes away when the page is fixed', async () => {
  const edited = siteOf({
    'docs/index.md': '# Home\n\nIntro.\n\nTODO',
    'docs/other.md': '# Other',
    'lectern.config.ts': `export default { plugins: [{ name: 'todo', onPage({ file, markdown }, site) {
      if (markdown?.includes('TODO')) site.report({ file, line: 5, kind: 'warning', message: 'Finish this.' });
    } }] };`,
  });
  const server = await serve('dev', edited.root);
  onTestFinished(server.stop);
  const problemsAt = async (route) =>
    (await (await fetch(`${server.url}${route}index.json`)).json()).problems;
  expect(await problemsAt('')).toEqual(['docs/index.md:5: Finish this.']);
  expect(await problemsAt('other/')).toEqual([]);
  edited.write({ 'docs/index.md': '# Home\n\nIntro.\n\nDone' });
  await expect.poll(() => problemsAt(''), { timeout: 20_000 }).toEqual([]);
});
