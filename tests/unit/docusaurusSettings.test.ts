import { resolveNavbarItem } from '@lectern/theme/model';
import { expect, test } from 'vitest';
import { compileSite, sourceSite } from '../support/fromSource.ts';
import { PNG } from '../support/site.ts';

/** A site whose config has these keys, and these options for the classic preset, as source text. */
const siteWith = (preset, keys = '', files = {}) => ({
  'docusaurus.config.js': `export default { title: 'Acme', url: 'https://acme.example', baseUrl: '/', presets: [['classic', { ${preset} }]], ${keys} };`,
  'docs/intro.md': '# Intro',
  ...files,
});
const labelsOf = (items) => items.map(({ label }) => label);

test('what the config excludes is no page', async () => {
  const files = { 'docs/internal.md': '# Secret', 'src/pages/a.md': '# A', 'src/pages/b.md': '# B' };
  const { pages, problems } = await compileSite(
    siteWith("docs: { exclude: ['internal.md'] }, pages: { include: ['a.md'] }", '', files),
  );
  expect([...pages.keys()]).toEqual(['/docs/intro/', '/a/']);
  expect(problems).toEqual([]);
});

test.each([
  ["docs: { exclude: () => ['internal.md'] }", '"docs[0].exclude" must be a list'],
  ["docs: { onlyIncludeVersions: 'current' }", '"docs[0].onlyIncludeVersions" must be a list'],
  ['blog: { processBlogPosts: () => [] }', 'a post that it hides would be published'],
])('%s stops the build, since it may hide content', async (preset, message) => {
  await expect(sourceSite(siteWith(preset)).setup()).rejects.toThrow(message);
});

const translated = {
  'i18n/fr/docusaurus-plugin-content-docs/version-1/intro.md': '# Début',
  'versions.json': '["1"]',
  'versioned_docs/version-1/intro.md': '# Intro',
};
const french =
  "i18n: { defaultLocale: 'en', locales: ['en', 'fr'], localeConfigs: { fr: { htmlLang: 'fr-FR' } } }";
const git = "editUrl: 'https://git.example/main'";

test.each([
  [git, 'https://git.example/main/versioned_docs/version-1/intro.md'],
  [`${git}, editCurrentVersion: true`, 'https://git.example/main/docs/intro.md'],
  [
    `${git}, editLocalizedFiles: true`,
    'https://git.example/main/i18n/fr/docusaurus-plugin-content-docs/version-1/intro.md',
  ],
  [
    `${git}, editLocalizedFiles: true, editCurrentVersion: true`,
    'https://git.example/main/i18n/fr/docusaurus-plugin-content-docs/current/intro.md',
  ],
  ['editUrl: (page) => Object.values(page).join()', '1,versioned_docs/version-1,intro.md,/fr/docs/intro,fr'],
])('the edit link of a translated page, with %s', async (options, url) => {
  const { pages } = await compileSite(siteWith(`docs: { ${options} }`, french, translated));
  expect(pages.get('/docs/intro/').data.editUrl).toBe(url);
});

test('versions keep their banners, and one with noIndex says so', async () => {
  const versions =
    "versions: { current: { banner: 'none', noIndex: true, badge: false } }, breadcrumbs: false";
  const { site, pages, problems } = await compileSite(siteWith(`docs: { ${versions} }`, '', translated));
  expect(problems).toEqual([]);
  expect(site.data.docs[0].versions.map(({ banner }) => banner)).toEqual(['none', undefined]);
  const { head, data } = pages.get('/docs/next/intro/');
  expect(head).toContainEqual({ tag: 'meta', attributes: { name: 'robots', content: 'noindex, nofollow' } });
  expect(data.hideBreadcrumbs).toBe(true);
});

const unordered = {
  'docs/index.md': '# index',
  'docs/Zoo.md': '# Zoo',
  'docs/v10.md': '# v10',
  'docs/v9.md': '# v9',
};

test('a generated sidebar goes by character code', async () => {
  const { pages } = await compileSite(siteWith('', '', unordered));
  expect(labelsOf(pages.get('/docs/').data.sidebar.items)).toEqual(['Zoo', 'index', 'Intro', 'v10', 'v9']);
});

test('sidebarItemsGenerator gets the default generator, and may change what it is given', async () => {
  const generator = `async sidebarItemsGenerator({ defaultSidebarItemsGenerator, ...args }) {
    const isCategoryIndex = ({ fileName, directories }) => fileName === 'start' && directories[0] === 'guide';
    const docs = args.docs.filter(({ source }) => source !== '@site/docs/Zoo.md');
    return (await defaultSidebarItemsGenerator({ ...args, docs, isCategoryIndex })).reverse();
  }`;
  const files = { ...unordered, 'docs/guide/start.md': '# Start', 'docs/guide/next.md': '# Next' };
  const { pages, problems } = await compileSite(siteWith(`docs: { ${generator} }`, '', files));
  expect(problems).toEqual([]);
  expect(labelsOf(pages.get('/docs/').data.sidebar.items)).toEqual(['v9', 'v10', 'Intro', 'index', 'Start']);
});

test('sidebarPath: false means no sidebar', async () => {
  const { pages } = await compileSite(siteWith('docs: { sidebarPath: false }', '', unordered));
  expect(pages.get('/docs/intro/').data).toMatchObject({ sidebar: undefined, next: undefined });
});

test('the text of an image counts for the anchor of its heading', async () => {
  const files = { 'docs/intro.md': '# Intro\n\n## ![Beta](./b.png) Builds', 'docs/b.png': PNG };
  const { pages } = await compileSite(siteWith('', '', files));
  expect(pages.get('/docs/intro/').data.toc).toEqual([{ id: 'beta-builds', text: 'Builds', level: 2 }]);
});

test('local search has no Ask AI', async () => {
  expect((await compileSite(siteWith(''))).site.data.search.askAi).toBe(false);
});

test("Algolia filters by the locale's code, replaces text literally, and needs an agent for Ask AI", async () => {
  const algolia =
    "appId: 'A', apiKey: 'k', indexName: 'i', askAi: { assistantId: 'x' }, replaceSearchResultPathname: { from: '/v1.0/', to: '/' }";
  const { site, pages, problems } = await compileSite(
    siteWith('', `${french}, themeConfig: { algolia: { ${algolia} } }`),
  );
  expect(site.data.search).toMatchObject({
    askAi: false,
    algolia: { language: 'fr', replaceSearchResultPathname: { from: '/v1\\.0/' } },
  });
  expect(pages.get('/docs/intro/').head).toContainEqual({
    tag: 'meta',
    attributes: { name: 'docsearch:language', content: 'fr' },
  });
  expect(problems).toEqual([expect.stringContaining('DocSearch 5 needs an agent')]);
});

test.each([
  ['', 'theme'],
  ["storage: { namespace: 'acme' }", 'theme-acme'],
  ['future: { v4: true }', 'theme-10f'],
])('the former storage keys follow %j', async (keys, key) => {
  const { config } = await sourceSite(siteWith('', keys)).setup();
  expect(config.formerStorageKeys).toEqual({
    colorMode: [key],
    tabs: [key.replace('theme', 'docusaurus.tab.{group}')],
  });
});

const byLocale = (english, other) =>
  `(process.env.DOCUSAURUS_CURRENT_LOCALE === 'en' ? ${english} : ${other})`;

test('a config that asks for the current locale gives each its own texts', async () => {
  const bar = `announcementBar: { content: ${byLocale("'Hello'", "'Salut'")} }`;
  const keys = `${french}, title: ${byLocale("'Docs'", "'Manuel'")}, favicon: ${byLocale('undefined', "'fr.ico'")}, themeConfig: { ${bar} }`;
  const { site, problems } = await compileSite(siteWith('', keys));
  expect(site.config.locales.map(({ title }) => title)).toEqual(['Docs', 'Manuel']);
  expect(site.data.announcementBar.content).toBe('Salut');
  expect(problems).toEqual([
    expect.stringContaining('The setting "favicon" depends on DOCUSAURUS_CURRENT_LOCALE'),
  ]);
});

test('content that is hidden in one locale alone stops the build', async () => {
  const files = siteWith(`docs: { exclude: ${byLocale('[]', "['intro.md']")} }`, french);
  await expect(sourceSite(files).setup()).rejects.toThrow(
    'Content that it hides in "fr" would be published.',
  );
});

test('the preprocessor runs, and a page that parseFrontMatter hides is an error', async () => {
  const markdown = `markdown: {
    preprocessor: ({ fileContent }) => fileContent.replace('Secret', process.env.DOCUSAURUS_CURRENT_LOCALE),
    async parseFrontMatter(args) {
      const result = await args.defaultParseFrontMatter(args);
      result.frontMatter.draft = args.filePath.endsWith('plan.md');
      return result;
    },
  }`;
  const { pages, problems } = await compileSite(
    siteWith('', markdown, { 'docs/intro.md': '# Intro\n\nSecret', 'docs/plan.md': '# Plan' }),
  );
  expect(pages.get('/docs/intro/').markdown).toBe('# Intro\n\nen\n');
  expect(problems).toEqual([
    expect.stringContaining('docs/plan.md:1: The config\'s "parseFrontMatter" hides this page'),
    expect.stringContaining('"markdown.parseFrontMatter" is not supported'),
  ]);
});

test('a setting that requires an ES module gets its default export', async () => {
  const keys = `themeConfig: {
    navbar: require('./navbar.js'),
    footer: { links: [require('./link.js')] },
  }`;
  const { site, problems } = await compileSite(
    siteWith('', keys, {
      'navbar.js': "export default { items: [{ label: 'App', href: 'https://app.example' }] };",
      'link.js': "export default { label: 'Status', href: 'https://status.example' };",
    }),
  );
  expect(problems).toEqual([]);
  expect(site.data.navbar.items.at(-1)).toMatchObject({ label: 'App' });
  expect(site.data.footer.links).toMatchObject([{ label: 'Status' }]);
});

test("a saved version's sidebar may have the version before its ids", async () => {
  const { pages, problems } = await compileSite(
    siteWith('', '', {
      'versions.json': '["2.x"]',
      'versioned_docs/version-2.x/intro.md': '# Intro',
      'versioned_docs/version-2.x/api.md': '# API',
      'versioned_sidebars/version-2.x-sidebars.json':
        '{ "version-2.x/docs": ["version-2.x/intro", "version-2.x/api"] }',
    }),
  );
  expect(problems).toEqual([]);
  expect(JSON.stringify(pages.get('/docs/intro/').data)).toContain('/docs/api/');
});

const withNavbarItem = (item) =>
  compileSite(siteWith('', `themeConfig: { navbar: { items: [${JSON.stringify(item)}] } }`));

test.each([
  { type: 'doc', docId: 'intro' },
  { type: 'docSidebar', sidebarId: 'defaultSidebar' },
  { type: 'docsVersion' },
])('a navbar item of the type $type shows its HTML, and keeps its target', async (item) => {
  const { site, problems } = await withNavbarItem({ ...item, html: '<b>Go</b>', target: '_blank' });
  const entry = resolveNavbarItem(site.data.navbar.items.at(-1), { site: site.data, pathname: '/' });
  expect(entry).toMatchObject({
    href: '/docs/intro/',
    html: '<b>Go</b>',
    target: '_blank',
    label: undefined,
  });
  expect(problems).toEqual([]);
});

test.each([
  ['to', { type: 'doc', docId: 'intro', to: '/docs/intro' }],
  ['docId', { to: '/docs/intro/', label: 'Intro', docId: 'intro' }],
  ['items', { type: 'docsVersionDropdown', items: [] }],
  ['sidebarId', { label: 'More', items: [], sidebarId: 'docs' }],
])('a navbar item whose type does not read "%s" gets a notice, and still shows', async (key, item) => {
  const { site, problems } = await withNavbarItem(item);
  const { [key]: _unread, ...rest } = item;
  expect(site.data.navbar.items.at(-1)).toMatchObject(rest);
  expect(problems).toEqual([expect.stringContaining(`navbar.items.${key}" is not supported`)]);
});

test('a navbar link to a page, with no label, is named by its path', async () => {
  const { site } = await withNavbarItem({ to: '/docs/intro', className: 'icon' });
  expect(site.data.navbar.items.at(-1)).toMatchObject({ label: '/docs/intro' });
});

const withLogo = (navbar, css = '') =>
  compileSite(
    siteWith(
      "theme: { customCss: './a.css' }",
      `themeConfig: { navbar: { logo: { src: 'a.png' }, ${navbar} } }`,
      {
        'static/a.png': PNG,
        'a.css': css,
      },
    ),
  );

test.each([
  ['', ''],
  ["title: 'Docs'", 'Docs'],
])('with the navbar { %s }, the words beside the logo are "%s"', async (navbar, title) => {
  expect((await withLogo(navbar)).site.data.navbar.title).toBe(title);
});

test.each([
  ['', ':root { --ifm-navbar-background-color: var(--slate-900); }', 1],
  ['', ':root { --ifm-navbar-background-color: #fff; }', 0],
  ['', "[data-theme='dark'] { --ifm-navbar-background-color: #000; }", 0],
  ["style: 'dark'", ':root { --ifm-navbar-background-color: #000; }', 0],
])('with the navbar { %s } and %s, there are %i notices of its background', async (navbar, css, count) => {
  const { problems } = await withLogo(navbar, css);
  expect(problems).toEqual(Array(count).fill(expect.stringContaining('needs a dark background')));
});

test('the title delimiter, a navbar link’s target and the default language of code are kept', async () => {
  const navbar = "navbar: { items: [{ label: 'App', href: 'https://app.example', target: '_self' }] }";
  const keys = `titleDelimiter: '·', themeConfig: { ${navbar}, prism: { defaultLanguage: 'go' } }`;
  const intro = '# Intro\n\n```\nvar a\n```\n\n```js\nvar a\n```';
  const { site, pages, problems } = await compileSite(siteWith('', keys, { 'docs/intro.md': intro }));
  expect(site.data.titleDelimiter).toBe('·');
  expect(site.data.navbar.items.at(-1)).toMatchObject({ label: 'App', target: '_self' });
  expect(pages.get('/docs/intro/').data.content.map(({ props }) => props.language)).toEqual(['go', 'js']);
  expect(problems).toEqual([]);
});

test.each([
  ['', [expect.stringContaining('Set "showLastUpdateTime: true"')]],
  ['docs: { showLastUpdateTime: true }', []],
])('a sitemap that asks for dates says when pages have none, with "%s"', async (docs, expected) => {
  const files = { 'docs/intro.md': '---\nlast_update: { date: 2025-03-18 }\n---\n# Intro' };
  const { problems } = await compileSite(siteWith(`sitemap: { lastmod: 'date' }, ${docs}`, '', files));
  expect(problems).toEqual(expected);
});

test('posts with one date are listed in the order of their names', async () => {
  const files = {
    'blog/2024-01-02-a.md': '# A',
    'blog/2024-01-02-b.md': '# B',
    'blog/2024-01-03-c.md': '# C',
  };
  const { site } = await compileSite(siteWith('', '', files));
  const { posts } = await site.config.plugins.find((plugin) => plugin.listPosts).listPosts(site.plugins.host);
  expect(posts.map(({ title }) => title)).toEqual(['C', 'A', 'B']);
});

test('a social image, favicon or logo that does not exist is a warning at its line', async () => {
  const keys = "\nfavicon: 'a.ico', themeConfig: {\nimage: 'b.jpg',\nnavbar: { logo: { src: 'c.svg' } } }";
  const { site } = await compileSite(siteWith('', keys));
  expect(site.problems.map(({ kind, line }) => `${kind} ${line}`).sort()).toEqual([
    'warning 2',
    'warning 3',
    'warning 4',
  ]);
});

test('a first heading below other content is the only title of its page', async () => {
  const intro = '---\ntitle: Quickstart\n---\n![Logo](https://acme.example/a.png)\n\n# Acme';
  const { pages } = await compileSite(siteWith('', '', { 'docs/intro.md': intro }));
  expect(pages.get('/docs/intro/').data).toMatchObject({ title: 'Quickstart', hideTitle: true });
});

test('an announcement bar with blank content is not shown', async () => {
  const keys = "themeConfig: { announcementBar: { id: 'own', content: ' ' } }";
  const { site, problems } = await compileSite(siteWith('', keys));
  expect(site.data.announcementBar).toBeUndefined();
  expect(problems).toEqual([]);
});

test('an image whose style limits its height gets no measured width, which would stretch it', async () => {
  const intro = '# Intro\n\n<img src="/a.png" style={{ maxHeight: 20 }} />\n\n<img src="/a.png" />';
  const { pages } = await compileSite(siteWith('', '', { 'docs/intro.md': intro, 'static/a.png': PNG }));
  expect(JSON.stringify(pages.get('/docs/intro/').data.content).match(/\bwidth\b/g)).toHaveLength(1);
});
