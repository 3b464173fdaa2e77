import { join } from 'node:path';
import { expect, hydrated, open, servedSiteWithNotices, test, title } from '../support/browser.ts';
import { hold } from '../support/requests.ts';
import { filesIn } from '../support/site.ts';
import { sitePluginsSite } from '../support/sitePluginsSite.ts';

const site = servedSiteWithNotices(sitePluginsSite);

const styles = () =>
  filesIn(join(site.root, 'dist'))
    .filter((path) => path.endsWith('.css'))
    .map(site.read)
    .join('');

test('only the lack of an offline mode is reported', () => {
  expect(site.stderr.trim().split('\n')).toEqual([
    '1 warning',
    expect.stringMatching(
      /^docusaurus.config.ts:\d+: The plugin "@docusaurus\/plugin-pwa" .* not work offline/,
    ),
  ]);
  expect(site.read('sw.js')).toContain('unregister');
});

test('a config reads a CommonJS package as a namespace, and a plugin writes pages before the scan', () => {
  expect(site.read('docs/api/index.html')).toContain('<title>Generated API | Hello Acme</title>');
});

test('pages import YAML and generated data', () => {
  expect(site.read('data/index.html')).toContain('Attic and Ana and Ben');
  expect(site.read('again/index.html')).toContain('Ana, Ben, Hello 4.2, Attic');
});

test('a path from the root names a static file, in an import and in a style sheet', () => {
  expect(site.read('data/index.html')).toContain('viewBox="0 0 7 7"');
  expect(styles()).toContain('url(/site/dot.svg)');
});

test('a plugin reads the content of the docs', () => {
  expect(site.read('again/index.html')).toContain('<h1>Generated API</h1>');
});

test("Tailwind's reset goes below the theme", () => {
  expect(styles()).toMatch(/@layer lectern\.tokens\.reset\{[^@]*h6\{order:5\}/);
});

test('a Sass that is too old for the bundler still compiles modules', () => {
  const [, name] = /<p class="([^"]+)">Ana/.exec(site.read('team/index.html'));
  expect(styles()).toContain(`.${name}{margin:9px}`);
});

test('a React page gets the config and the location as props', () => {
  expect(site.read('old/index.html')).toContain('<p>Hello Acme/site/old');
});

test('plugins add tags to the head and the body', () => {
  const [head, body] = site.read('docs/api/index.html').split('</head>');
  expect(head).toContain('<meta name="room" content="B12 &quot;$&amp;&quot;">');
  expect(head).toContain('<link rel="manifest" href="/site/manifest.json">');
  expect(head).toContain('gtm.js?id=GTM-ACME');
  expect(body).toMatch(/^<body><noscript><iframe [^>]*GTM-ACME.*<p hidden>2 people<\/p><\/body>/s);
});

test("a redirect gets no plugin's tags, so analytics count no visit to it", () => {
  const html = site.read('moved/index.html');
  expect(html).toContain('This page has moved');
  expect(html).not.toMatch(/GTM-ACME|__docusaurus/);
});

test('postBuild sees the built site, and adds to it', () => {
  const { hasPage, routes, routesPaths } = JSON.parse(site.read('routes.json'));
  expect(routes[0].routes[0].props.version.docs.api.title).toBe('Generated API');
  expect(hasPage).toBe(true);
  expect(routesPaths).toEqual(expect.arrayContaining(['/site/team', '/site/again', '/site/docs/api']));
});

test('style sheets go through the PostCSS plugins, and every static folder is published', () => {
  expect(styles()).toContain('.spaced{letter-spacing:7px}');
  expect(['both.txt', 'only.txt'].map(site.read)).toEqual(['public', 'only']);
});

test.beforeEach(async ({ page }) => {
  await page.route('https://www.googletagmanager.com/**', (route) => route.fulfill({ body: '' }));
  await page.route('**/manifest.json', (route) => route.fulfill({ body: '{}' }));
});

test('a client module that runs late still hears that the page has loaded, once', async ({ page }) => {
  const release = await hold(page, `${site.url}assets/*.js`);
  await page.goto(`${site.url}team/`, { waitUntil: 'domcontentloaded' });
  await release();
  await hydrated(page);
  await expect(page.locator('#__docusaurus')).toContainText('Ready.Loaded.');
  expect((await page.locator('#__docusaurus').textContent()).match(/Ready\.|Loaded\./g)).toHaveLength(2);
});

test("selectors find the page inside Docusaurus's root element, whose padding moves nothing", async ({
  page,
}) => {
  await open(page, `${site.url}team/`);
  await expect(title(page)).toHaveCSS('word-spacing', '3px');
  expect((await page.getByRole('banner').boundingBox()).y).toBe(0);
});

test("a plugin's route hydrates, and client modules hear of each page", async ({ page }) => {
  await open(page, `${site.url}team/`);
  await expect(title(page)).toHaveText('Tools');
  await expect(page.getByRole('main')).toContainText('Ana, Ben, Hello 4.2, Attic');
  await expect(page.locator('html')).toHaveAttribute('data-visit', 'undefined to /site/team/');
  await page.getByRole('link', { name: 'The API' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-visit', /^\/site\/team\/ to \/site\/docs\/api/);
});
