import { expect, open, servedSiteWithNotices, test, title } from '../support/browser.ts';
import { docusaurusSite } from '../support/docusaurusSite.ts';

const site = servedSiteWithNotices(docusaurusSite);

test('what is not supported is listed once', () => {
  expect(site.stderr.trim().split('\n')).toEqual([
    '3 warnings',
    expect.stringMatching(
      /^docusaurus.config.ts:\d+: Some pages show no last update, because they are not in a git/,
    ),
    expect.stringMatching(/^docusaurus.config.ts:\d+: The Prism theme has no colours/),
    expect.stringContaining('src/theme/Footer/index.js:1: The swizzled "Footer" is left out'),
  ]);
});

test("the routes are Docusaurus's, with an unlisted page left off the lists", () => {
  const routes = [
    ...site.read('sitemap.xml').matchAll(/<loc>https:\/\/acme\.example\/site(.*?)<\/loc>/g),
  ].map(([, route]) => route);
  expect(routes.filter((route) => route !== '/search/')).toEqual(
    '/ /about/ /blog/ /blog/2024/01/01/hello/ /blog/archive/ /community/chat/ /community/join/ /community/overview/ /docs/figures/ /docs/intro/ /docs/tags/ /docs/tags/getting-started/ /docs/tags/s-3/ /docs/theme/'.split(
      ' ',
    ),
  );
  expect(site.read('_redirects')).toMatch(
    /^\/site\/start\/ \/site\/docs\/intro\/ 301\n\/site\/join\/ \/site\/community\/join\/ 301$/m,
  );
  expect(site.read('docs/hidden/index.html')).toContain('<meta name="robots" content="noindex">');
  expect(site.read('docs/theme/index.html') + site.read('llms.txt')).not.toContain('docs/hidden');
});

test("a React page runs on Docusaurus's client API", async ({ page }) => {
  expect(site.read('index.html')).toMatch(
    /<title>Hello \| Acme<\/title>.*content="nosnippet".*<\/head>.*On the server/s,
  );
  await open(page, site.url);
  await expect(title(page)).toHaveText('Tools that last 4.2');
  await expect(page.getByRole('main')).toContainText(/In the browser\s*Host localhost/);
  await expect(page.locator('main div.own')).toHaveText('Terms');
  await expect(page.locator('.hero')).toHaveCSS('padding-top', '7px');
  await expect(page.getByRole('img', { name: 'Inline logo' }).locator('circle')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Inline logo' })).toHaveAttribute('stroke-width', '3');
  await expect(page.getByRole('img', { name: 'Based' })).toHaveJSProperty('naturalWidth', 3);
  await expect(page.getByText('Version 4 is out')).toBeVisible();
  await expect(page.getByRole('banner').getByRole('link', { name: 'Blog' })).toHaveAttribute(
    'href',
    '/site/blog/',
  );

  await page.getByRole('link', { name: 'Start here' }).click();
  await expect(page).toHaveTitle('Intro | Acme');
  await expect(page.getByText('A SHOUT.')).toBeVisible();
  await expect(page.getByText('Global')).toHaveCSS('letter-spacing', '3px');
  await expect(page.getByRole('link', { name: 'the theme' })).toHaveAttribute('rel', 'help');
  await expect(page.getByRole('link', { name: 'the theme' })).toHaveCSS('color', 'rgb(37, 99, 74)');
  await expect(page.getByRole('link', { name: 'Edit this page' })).toHaveAttribute(
    'href',
    'https://git.example/edit/main/docs/intro.md',
  );
});

test("the theme's components work, with no code of the page", async ({ page }) => {
  expect(JSON.parse(site.read('docs/theme/index.json')).modules).toBeUndefined();
  await open(page, `${site.url}docs/theme/`);
  const prose = page.locator('.lectern-prose');
  await expect(page).toHaveTitle('A title of its own');
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', 'Its own description');
  await expect(page.locator('meta[name="twitter:card"]')).toHaveAttribute('content', 'player');
  await expect(prose.getByRole('link', { name: 'First' })).toHaveAttribute('href', '#chosen');
  await expect(prose.locator('li li').getByRole('link')).toHaveText('Inner');
  await expect(prose.locator('pre .k').first()).toHaveText('const');
  await expect(prose).toContainText(/Good\s*Advice\s*More\s*Folded/);
  await expect(prose.getByRole('img', { name: 'Themed' })).toHaveAttribute('src', '/site/img/light.png');
  await prose.getByRole('tab', { name: 'pnpm' }).click();
  await expect(prose.getByRole('tabpanel')).toHaveText('pnpm add left-pad');
  await expect(prose.getByRole('link', { name: /^Figures/ })).toBeVisible();
});

test("cards and contents work inside a site's own component", async ({ page }) => {
  await open(page, `${site.url}community/overview/`);
  const list = (name) => page.getByRole('navigation', { name, exact: true });
  await expect(list('All').getByRole('link')).toHaveText(['Chat', 'Join us', 'One', 'Two']);
  await expect(list('All')).toContainText('Ask anything.');
  await expect(list('Some').getByRole('link')).toHaveText(['Join us', 'Two']);
  await expect(list('In the page').getByRole('link')).toHaveText(['Chat', /^Typed/, 'One']);
  await list('Some').getByRole('link', { name: 'Join us' }).click();
  await expect(page).toHaveURL(`${site.url}community/join/`);
});

test('maths and diagrams are drawn, and cost other pages nothing', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await open(page, `${site.url}docs/theme/`);
  expect(requested.filter((url) => /page-|mermaid|katex/i.test(url))).toEqual([]);
  await page.getByRole('link', { name: 'Figures', exact: true }).first().click();
  await expect(page.locator('.lectern-diagram svg')).toContainText(/Build\s*Release/, { timeout: 30_000 });
  await expect(page.locator('math')).toHaveCount(2);
  await expect(page.locator('.katex').first()).toHaveCSS('font-family', /KaTeX_Main/);
});

test("translations are read from Docusaurus's folders", async ({ page }) => {
  await open(page, `${site.url}fr/`);
  await page.getByRole('link', { name: 'Commencer' }).click();
  await expect(title(page)).toHaveText('Présentation');
  await expect(page.getByRole('img', { name: 'Voisine' })).toHaveJSProperty('naturalWidth', 3);
  await expect(page.getByRole('link', { name: 'Le thème' })).toHaveAttribute('href', '/site/fr/docs/theme/');
  await expect(page.getByRole('link', { name: 'Communauté' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Recettes' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Suivant/ })).toBeVisible();
});
