import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPage } from '../../packages/builder/src/node/routes/loadPage.ts';
import { loadSite } from '../../packages/builder/src/node/routes/loadSite.ts';
import { siteOf } from '../support/cli.ts';
import { compileSite, sourceSite } from '../support/fromSource.ts';

const siteWith = (settings, files = {}) => ({
  'docusaurus.config.js': `module.exports = {\n  title: 'Acme',\n  presets: ['classic'],\n  ${settings}\n};`,
  'docs/intro.md': '# Intro',
  ...files,
});

test("a fault in the site's own plugin is an error with its line, and one in a package is a warning", async () => {
  const failing =
    "module.exports = () => ({\n  name: 'feed',\n  loadContent() { throw new Error('No feed'); },\n});";
  const { site, problems } = await compileSite(
    siteWith("plugins: ['./feed.js', 'news', './needy.js', 'absent'],", {
      'feed.js': failing,
      'needy.js': "require('left-pad-2');",
      'node_modules/docusaurus-plugin-news/index.js': failing,
    }),
  );
  expect(problems).toEqual([
    expect.stringMatching(/^docusaurus.config.js:4: The plugin "absent" is not/),
    expect.stringMatching(/^docusaurus.config.js:4: The plugin "news" failed in "loadContent": No feed/),
    'feed.js:3: The plugin "./feed.js" failed in "loadContent": No feed.',
    expect.stringMatching(/^needy.js:1: .*'left-pad-2'. Install that package/),
  ]);
  expect(site.problems.filter(({ kind }) => kind === undefined)).toHaveLength(1);
});

test('a plugin that is an ES module gets the default export of a compiled CommonJS package', async () => {
  const { problems } = await compileSite(
    siteWith("plugins: ['news'],", {
      'node_modules/docusaurus-plugin-news/package.json': '{ "type": "module", "main": "index.js" }',
      'node_modules/docusaurus-plugin-news/index.js':
        "import logger from '@docusaurus/logger';\nexport default () => ({ name: 'news', loadContent: () => logger.info() });",
      'node_modules/@docusaurus/logger/index.js':
        'exports.__esModule = true; exports.default = { info() {} };',
    }),
  );
  expect(problems).toEqual([]);
});

test('options are checked with the schema of the plugin, and get its defaults', async () => {
  const plugin = `module.exports = (context, { id, path }) => ({
    name: 'page',
    contentLoaded: ({ actions }) => actions.addRoute({ path: '/' + id + '/' + path, component: 'x' }),
  });
  const schema = { validate: (value) => (value.path === 1 ? { error: new Error('"path" must be text') } : { value: { path: 'usual', ...value } }) };
  module.exports.validateOptions = ({ validate, options }) => validate(schema, options);`;
  const { site, problems } = await compileSite(
    siteWith("plugins: [['./page.js', { id: 'one' }], ['./page.js', { path: 1 }]],", { 'page.js': plugin }),
  );
  expect([...site.routes.keys()]).toContain('/one/usual/');
  expect(problems).toEqual([expect.stringContaining('failed in "setup": "path" must be text.')]);
});

test('plugins run for each locale, and a route with a parameter is reported', async () => {
  const { site, problems } = await compileSite(
    siteWith(`i18n: { defaultLocale: 'en', locales: ['en', 'fr'] },
  plugins: [function routes({ baseUrl, i18n }) { return { name: 'routes', contentLoaded({ actions }) {
    actions.addRoute({ path: baseUrl + 'in-' + i18n.currentLocale, component: 'x' });
    actions.addRoute({ path: '/user/:id', component: 'x' });
  } }; }],`),
  );
  expect([...site.routes.keys()].filter((route) => route.includes('in-'))).toEqual(['/in-fr/']);
  expect(problems).toEqual([expect.stringContaining('the route "/user/:id", which has a parameter')]);
});

test('a plugin that wraps the blog plugin keeps the blog', async () => {
  const { site, problems } = await compileSite(
    siteWith("plugins: [['./blog.js', { path: 'news', routeBasePath: 'news' }]],", {
      'blog.js': `const blog = require('@docusaurus/plugin-content-blog');
      module.exports = { ...blog, default: async (...args) => ({ ...(await blog.default(...args)) }) };`,
      'news/2024-01-01-hello.md': '# Hello',
    }),
  );
  expect([...site.routes.keys()]).toContain('/news/2024/01/01/hello/');
  expect(problems).toEqual([expect.stringContaining('extends "@docusaurus/plugin-content-blog"')]);
});

test('dev runs plugins again only when a file that they watch has changed', async () => {
  const { root, setup, write } = sourceSite(
    siteWith(
      `plugins: [() => ({ name: 'count', getPathsToWatch: () => ['data/*.txt'], contentLoaded({ actions }) {
    actions.addRoute({ path: '/run-' + (process.env.PLUGIN_RUNS += 'x'), component: 'x' });
  } })],`,
      { 'data/a.txt': 'a' },
    ),
    { dev: true },
  );
  process.env.PLUGIN_RUNS = '';
  const routes = async () => [...(await loadSite(await setup())).routes.keys()];
  expect(await routes()).toContain('/run-x/');
  write({ 'other.txt': 'b' });
  expect(await routes()).toContain('/run-x/');
  write({ 'data/b.txt': 'b' });
  expect(await routes()).toContain('/run-xx/');
  expect((await loadSite(await setup())).plugins.watched).toContain(join(root, 'data/b.txt'));
});

test('a config may wait at its top level, and a missing client module is an error', async () => {
  const { site, problems } = await compileSite({
    'docusaurus.config.mjs': `const title = await Promise.resolve('Late');
export default { title, presets: ['classic'], clientModules: ['./absent.js'] };`,
    'docs/intro.md': '# Intro',
  });
  expect(site.data.title).toBe('Late');
  expect(problems).toEqual([expect.stringMatching(/mjs:2: The client module ".\/absent.js" does not exist/)]);
});

test('a page that is a symbolic link imports and links to what lies beside its target', async () => {
  const { root, setup } = sourceSite(
    siteWith('', {
      'docs/old/page.mdx': "import Demo from './Demo';\n\n<Demo />\n\n[Other](./other.md)",
      'docs/old/Demo.js': '',
      'docs/old/other.md': '# Other',
    }),
  );
  symlinkSync('old/page.mdx', join(root, 'docs/linked.mdx'));
  const site = await loadSite(await setup());
  const { modules, problems } = await loadPage(site, site.routes.get('/docs/linked/'));
  expect(modules[0].code).toContain('"@site/docs/old/Demo"');
  expect(problems).toEqual([]);
});

const PETS = JSON.stringify({
  openapi: '3.0.3',
  info: { title: 'Pets', version: '1' },
  paths: {
    '/pets': { get: { tags: ['pets'], summary: 'List pets', responses: { 200: { description: 'OK' } } } },
  },
});

test('OpenAPI plugins become API references, and generated pages keep their URLs', async () => {
  const site = siteOf(
    siteWith(
      `presets: ['classic', ['redocusaurus', { specs: [{ spec: 'pets.json', route: '/api' }, { spec: 'https://acme.example/a.json', route: '/far' }] }]],
  plugins: [['docusaurus-plugin-openapi-docs', { config: { pets: { specPath: 'pets.json', outputDir: 'docs/pets' } } }]],
  themes: ['docusaurus-theme-openapi-docs'],`,
      {
        'pets.json': PETS,
        'docs/pets/list.api.mdx': `---\ntitle: List pets\ndescription: Gives {all} <pets>\n---
import MethodEndpoint from "@theme/ApiExplorer/MethodEndpoint";

<MethodEndpoint\n  method={"get"}\n  path={"/pets"}\n/>`,
      },
    ),
  );
  // The API reference is found as an installed package, so this needs the built command.
  const { status, stderr } = await site.build();
  expect(stderr).toMatch(/^1 warning\n.*a.json" is left out. Save the description/);
  expect(status).toBe(0);
  for (const route of ['api', 'api-reference/pets']) expect(site.page(`${route}/`).title).toContain('Pets');
  expect(JSON.stringify(site.page('docs/pets/list.api/').content)).toMatch(
    /GET \/pets.*\{all\}.*api-reference\/pets/,
  );
}, 120_000);
