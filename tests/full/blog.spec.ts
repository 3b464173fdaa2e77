import { blogSite } from '../support/blogSite.ts';
import { expect, open, servedSite, test, title, watchForReload } from '../support/browser.ts';
import { createSite, serve } from '../support/site.ts';

const THIRD = 'List<T> & "]]>" </script>';
const site = servedSite(blogSite);
const entries = (page) => page.getByRole('main').getByRole('heading', { level: 2 });
const link = (page, name) => page.getByRole('main').getByRole('link', { name }).first();

test('a reader goes from the docs through the lists to a post and back, with no reload', async ({ page }) => {
  await open(page, site.url);
  const expectNoReload = await watchForReload(page);
  await page.getByRole('banner').getByRole('link', { name: 'Blog' }).click();
  await expect(entries(page)).toHaveText([THIRD, 'Second post']);
  await expect(page.getByText('February 1, 2025')).toBeVisible();
  await expect(page.getByText('The rest of the second post.')).toHaveCount(0);
  await page.getByRole('button', { name: 'Clicks: 0' }).click();
  await expect(page.getByRole('button', { name: 'Clicks: 1' })).toBeVisible();

  await link(page, 'Older posts').click();
  await expect(entries(page)).toHaveText(['First post']);
  await link(page, 'the details').click();
  await expect(page).toHaveURL(`${site.url}blog/2024/01/05/first/#details`);
  await expect(title(page)).toHaveText('First post');
  await expect(page.getByText('1 min read')).toBeVisible();
  await link(page, 'Newer post').click();
  await expect(title(page)).toHaveText('Second post');
  await expect(page.getByText('The rest of the second post.')).toBeVisible();
  await page.goBack();
  await expect(title(page)).toHaveText('First post');
  await expectNoReload();
});

test('tags, authors and the archive lead to their posts', async ({ page }) => {
  await open(page, `${site.url}blog/tags/`);
  await expect(page.getByRole('main').getByRole('link', { name: /Posts: / })).toHaveText([
    /^<b>/,
    /^Getting started/,
    /^Latest news.*What happened\.$/,
  ]);
  await link(page, 'Getting started').click();
  await expect(entries(page)).toHaveText(['Second post', 'First post']);
  await link(page, 'Support team').click();
  await expect(title(page)).toHaveText('Support team');
  await expect(entries(page)).toHaveText(['Second post']);
  await link(page, 'Archive').click();
  await expect(entries(page)).toHaveText(['2025', '2024']);
  await link(page, THIRD).click();
  await expect(title(page)).toHaveText(THIRD);
});

test('an author whose picture does not load gets initials', async ({ page }) => {
  await open(page, `${site.url}blog/authors/platform/`);
  const avatar = page.locator('.lectern-blog-avatar').first();
  await expect(avatar).toHaveAttribute('data-initials', 'PT');
  await expect(avatar.locator('img')).toHaveCount(0);
});

test('a changelog shows whole entries, and each heading has its own anchor', async ({ page }) => {
  await open(page, `${site.url}changelog/`);
  await expect(entries(page)).toHaveText([/^Version 1\.10/, /^Version 1\.9/]);
  await expect(page.getByText('The end of 1.9.')).toBeVisible();
  const ids = await page.locator('main [id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids.length).toBeGreaterThanOrEqual(4);
  expect([...new Set(ids)]).toEqual(ids);
});

test('a locale has its own posts and labels, and the original of the rest', async ({ page }) => {
  await open(page, `${site.url}fr/blog/page/2/`);
  await expect(title(page)).toHaveText('Actualités');
  await expect(entries(page)).toHaveText(['Premier billet']);
  await expect(page.getByText('5 janvier 2024')).toBeVisible();
  await expect(page.getByText('Lire la suite')).toBeVisible();
  await open(page, `${site.url}fr/blog/second/`);
  await expect(title(page)).toHaveText('Second post');
  expect(site.read('fr/blog/rss.xml')).toContain('<link>https://acme.example/help/fr/blog/second/</link>');
});

test('the feeds are valid, are linked from the blog, and have full URLs', async ({ page }) => {
  await open(page, `${site.url}blog/`);
  const feeds = await page.locator('link[rel=alternate][type*="+"]').evaluateAll((links) =>
    Promise.all(
      links.map(async ({ href }) => {
        const response = await fetch(href);
        if (href.endsWith('.json'))
          return (await response.json()).items.map((item) => [item.title, item.url, item.content_html]);
        const xml = new DOMParser().parseFromString(await response.text(), 'application/xml');
        return [...xml.querySelectorAll('parsererror, item, entry')].map((item) =>
          ['title', 'link', 'encoded, content'].map((name) => {
            const field = item.querySelector(name);
            return field.getAttribute('href') ?? field.textContent;
          }),
        );
      }),
    ),
  );
  const home = 'https://acme.example/help/';
  const posts = [
    [THIRD, `${home}blog/third/`, expect.stringContaining('<code>&lt;tag&gt;</code>')],
    ['Second post', `${home}blog/second/`, expect.stringContaining('The rest of the second post.')],
    ['First post', `${home}blog/2024/01/05/first/`, expect.stringContaining(`<a href="${home}">Home</a>`)],
  ];
  expect(feeds).toEqual([posts, posts, posts]);
});

test('posts are in search, the sitemap and llms.txt, unless they are unlisted or drafts', async ({
  page,
}) => {
  await open(page, `${site.url}search/?q=zeppelin`);
  await expect(link(page, 'Details')).toHaveAttribute('href', '/help/blog/2024/01/05/first/#details');
  await open(page, `${site.url}search/?q=quokka`);
  await expect(
    page
      .getByRole('main')
      .getByText(/No results/)
      .first(),
  ).toBeVisible();
  for (const list of ['sitemap.xml', 'llms.txt']) {
    expect(site.read(list)).toContain('/help/blog/second/');
    expect(site.read(list)).not.toMatch(/secret|hidden|draft/);
  }
  expect(site.read('blog/2025/03/01/secret/index.html')).toContain('noindex');
  expect(site.has('blog/2025/04/01/draft')).toBe(false);
});

test("a docs page loads none of the blog's script or styles", async ({ page }) => {
  const loadsBlog = async (route) => {
    await open(page, site.url + route);
    const paths = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    return ['.js', '.css'].map((type) =>
      paths.some(
        (path) => path.endsWith(type) && site.read(path.slice('/help/'.length)).includes('blog-entr'),
      ),
    );
  };
  expect(await loadsBlog('')).toEqual([false, false]);
  // Nor is its own script split into the parts that it shares with the blog.
  expect(site.read('index.html').split('modulepreload').length - 1).toBeLessThanOrEqual(1);
  expect(await loadsBlog('blog/')).toEqual([true, true]);
});

test('dev shows drafts, and follows new posts and the file of authors', async ({ page }) => {
  const edited = createSite(blogSite);
  const server = await serve('dev', edited.root);
  try {
    await open(page, `${server.url}blog/`);
    await expect(entries(page)).toHaveText(['Draft post', THIRD]);
    edited.write({ 'blog/2026-01-01-new.md': '---\nauthors: platform\n---\n# New post\n\nFirst words.' });
    await expect(entries(page)).toHaveText(['New post', 'Draft post']);
    edited.write({ 'blog/2026-01-01-new.md': '---\nauthors: platform\n---\n# New post\n\nOther words.' });
    await expect(page.getByText('Other words.')).toBeVisible();
    edited.write({ 'blog/authors.yml': 'platform:\n  name: Core team' });
    await expect(link(page, 'Core team')).toBeVisible();
    expect(await (await page.request.get(`${server.url}blog/rss.xml`)).text()).toContain('Other words.');
  } finally {
    server.stop();
    edited.remove();
  }
});
