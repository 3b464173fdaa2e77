import { describe, expect, test } from 'vitest';
import { llms } from '../../packages/builder/src/plugins/llms/index.ts';
import { blog } from '../../packages/builder/src/plugins/index.ts';
import { sitemap } from '../../packages/builder/src/plugins/sitemap/index.ts';
import { compileSite } from '../support/fromSource.ts';
import { loadWith } from '../support/inProcess.ts';

const docusaurus = (settings, files) =>
  compileSite({
    'docusaurus.config.js': `module.exports = { title: 'Acme', presets: ['classic'], ${settings} };`,
    ...files,
  });
const linksOf = ({ markdown }) => markdown.match(/(?<=\]\()[^)]+/g);
const locationsIn = (xml) => xml.match(/(?<=<loc>)[^<]+/g);

describe('trailingSlash', () => {
  const files = {
    'docs/setup.md': '# Setup',
    'docs/guides/index.md': '[x](./setup)',
    'docs/guides/setup.md': '# Setup',
    'docs/guides/a.md': '[x](../setup#setup)',
  };

  test.for([
    [true, '/docs/guides/setup/#setup', '/docs/guides/setup/'],
    [undefined, '/docs/setup/#setup', '/docs/guides/setup/'],
    [false, '/docs/setup#setup', '/docs/setup'],
  ])("%s: a relative link starts from the page's URL in Docusaurus", async ([value, fromPage, fromIndex]) => {
    const { pages, problems } = await docusaurus(`trailingSlash: ${value}`, files);
    expect(problems).toEqual([]);
    expect(linksOf(pages.get('/docs/guides/a/'))).toEqual([fromPage]);
    expect(linksOf(pages.get('/docs/guides/'))).toEqual([fromIndex]);
  });

  test('false: files, sidebars, redirects, feeds, the sitemap and llms.txt agree', async () => {
    const built = await loadWith([blog({ path: './blog', route: '/blog/' }), sitemap(), llms()], {
      files: { 'docs/a.md': '# A', 'blog/2024-01-02-news.md': '---\nslug: news\n---\n# News' },
      settings: {
        trailingSlash: false,
        url: 'https://acme.example',
        base: '/help/',
        redirects: [
          { from: '/old', to: '/older/' },
          { from: '/older', to: '/a/' },
        ],
      },
    });
    const files = await built.files();
    expect(built.problems()).toEqual([]);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(['/index.html', '/a.html', '/a/index.html', '/old.html', '/blog.html']),
    );
    expect(built.site.redirects.get('/old/')).toEqual({ to: '/help/a' });
    expect(built.pages.get('/').data.next.href).toBe('/help/a');
    expect(locationsIn(files['/sitemap.xml']).filter((url) => url.endsWith('/'))).toEqual([
      'https://acme.example/help/',
    ]);
    expect(files['/blog/rss.xml']).toContain('<link>https://acme.example/help/blog/news</link>');
    expect(files['/llms.txt']).toContain('(https://acme.example/help/a/index.md)');
  });
});

describe('redirects from .html paths', () => {
  test('each is a file, and none leads from a page to itself', async () => {
    const built = await loadWith([], {
      files: { 'docs/a.md': '# A', 'docs/b.md': '# B', 'docs/c.md': '---\nslug: /c.html\n---' },
      settings: {
        redirects: [
          { from: ['/a.html', '/old.html', '/b.html', '/two.html'], to: '/a' },
          { from: '/two', to: '/b' },
        ],
      },
    });
    expect(built.problems()).toEqual([]);
    expect(Object.keys(await built.files())).toEqual(
      expect.arrayContaining(['/a.html', '/b.html', '/c.html', '/old.html', '/old/index.html', '/two.html']),
    );
    expect(Object.fromEntries(built.site.redirects)).toEqual({
      '/old/': { to: '/a/' },
      '/b.html': { to: '/a/' },
      '/two/': { to: '/b/' },
      '/two.html': { to: '/a/' },
    });
  });

  test('createRedirects gets the paths that Docusaurus gives it, and fromExtensions makes files', async () => {
    const { site, problems } = await docusaurus(
      `plugins: [['@docusaurus/plugin-client-redirects', { fromExtensions: ['html', 'htm'],
        createRedirects: (path) => ({ '/docs/guides/': '/guides', '/docs/a': '/a' })[path] }]]`,
      { 'docs/guides/index.md': '# Guides', 'docs/a.md': '# A' },
    );
    expect(problems).toEqual([]);
    expect(['/guides/', '/a/', '/docs/a.htm/'].map((route) => site.redirects.get(route)?.to)).toEqual([
      '/docs/guides/',
      '/docs/a/',
      '/docs/a/',
    ]);
    expect([...site.htmlCopies]).toContain('/docs/a/');
  });

  test('the rules for redirects apply to Algolia’s page of results too', async () => {
    const { site, problems } = await docusaurus(
      `plugins: [['@docusaurus/plugin-client-redirects', { fromExtensions: ['html'] }]],
        themeConfig: { algolia: { appId: 'A', apiKey: 'k', indexName: 'i' } }`,
      { 'docs/a.md': '# A' },
    );
    expect(problems).toEqual([]);
    expect([...site.htmlCopies]).toContain('/search/');
  });
});

test('the URL of a blog with no posts leads home', async () => {
  const { site } = await docusaurus('', { 'docs/a.md': '# A', 'src/pages/index.md': '# Home' });
  expect(site.redirects.get('/blog/')).toEqual({ to: '/' });
});

describe('two pages with one route', () => {
  const files = { 'docs/a.md': '# Docs', 'src/pages/docs/a.md': '# Page' };

  test('are a warning in Docusaurus, where the docs page gives way', async () => {
    const { pages, problems } = await docusaurus('', files);
    expect(pages.get('/docs/a/').data.title).toBe('Page');
    expect(problems).toEqual([expect.stringMatching(/^docs\/a.md:1: This is left out, because src\/pages/)]);
  });

  test.for([
    ['throw', [undefined]],
    ['log', ['warning']],
    ['ignore', []],
  ])('follow onDuplicateRoutes: %s', async ([value, kinds]) => {
    const { site } = await docusaurus(`onDuplicateRoutes: '${value}'`, files);
    expect(site.problems.map(({ kind }) => kind)).toEqual(kinds);
  });
});

test('raw HTML in a Docusaurus site keeps its links, and Markdown has them checked', async () => {
  const { pages, problems } = await docusaurus(`baseUrl: '/site/'`, {
    'docs/a.md': [
      `import useBaseUrl from '@docusaurus/useBaseUrl';`,
      '<a href="/app/login">1</a> <a href="/site/app">2</a> <a href="/docs/a">3</a> <img src="/app/logo.png" />',
      `<a href={useBaseUrl('docs/a')}>4</a> [5](/gone)`,
    ].join('\n\n'),
  });
  expect(linksOf(pages.get('/docs/a/'))).toEqual([
    '/app/login',
    '/site/app',
    '/docs/a',
    '/app/logo.png',
    '/site/docs/a/',
    '/site/gone',
  ]);
  expect(problems).toEqual([expect.stringContaining('"/gone" is not a page')]);
});

test('the sitemap leaves out what its patterns match', async () => {
  const { files } = await loadWith([sitemap()], {
    files: { 'docs/a.md': '# A', 'docs/b.md': '# B', 'docs/old/index.md': '# Old', 'docs/old/c.md': '# C' },
    settings: {
      base: '/help/',
      sitemap: { ignorePatterns: ['/help/old/**', '/help/a'], filename: 'map.xml' },
    },
  });
  expect(locationsIn((await files())['/map.xml'])).toEqual(['/help/', '/help/b/']);
});

test('a description shows once, and without Markdown marks', async () => {
  const page = (description, text) =>
    `---\ndescription: ${JSON.stringify(description)}\n---\n# Title\n\n${text}`;
  const { pages } = await compileSite({
    'docs/a.md': page('Runs `acme build` for you.', 'Runs `acme build` for you. It is fast.'),
    'docs/b.md': page(
      'How to deploy a site with one command',
      '## Start\n\n> How to deploy a site with one command.',
    ),
    'docs/c.md': page('Use `a * b` or [c](./c.md), not <d> or **/*.md', 'Text.'),
    'docs/d.md': page('Setup', 'Setup takes a minute.'),
  });
  expect([...pages.values()].map(({ data }) => data.lead)).toEqual([
    undefined,
    undefined,
    'Use a * b or c, not <d> or **/*.md',
    'Setup',
  ]);
  expect(pages.get('/a/').data.description).toBe('Runs `acme build` for you.');
});
