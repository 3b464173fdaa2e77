import { expect, open, servedSiteWithNotices, test, title, watchForReload } from '../support/browser.ts';
import { swizzledSite, WRAPPED_IN_DOCS } from '../support/swizzledSite.ts';

const site = servedSiteWithNotices(swizzledSite);

const text = (page, words) => page.getByText(words, { exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('an ejected component is left out with one notice', () => {
  expect(site.stderr.trim().split('\n')).toEqual([
    '1 warning',
    expect.stringContaining('The swizzled "DocSidebarItem/Link" is left out'),
  ]);
});

test("wrappers lie around the theme's parts, and can change their props", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, `${site.url}docs/next/intro/`);
  for (const name of WRAPPED_IN_DOCS) await expect(text(page, `Wrapped ${name}`)).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Above Intro');
  await expect(page.getByRole('banner')).toContainText('All is up');
  await expect(page.getByRole('contentinfo')).toContainText('By Acme');
  await expect(page.getByRole('note').last()).toContainText('Advice');
  await expect(text(page, 'Wrapped js: const a = 1 < 2;')).toBeVisible();
  await expect(page.locator('pre').getByText('const', { exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'First', exact: true })).toBeVisible();
  await page.getByRole('tab', { name: 'y' }).click();
  await expect(text(page, 'In y')).toBeVisible();
});

test('MDXComponents replaces tags, and a component that has the name of a built-in one', async ({ page }) => {
  await open(page, `${site.url}docs/next/replaced/`);
  await expect(page.getByTitle('Own link')).toHaveAttribute('href', '/site/docs/next/intro/');
  await expect(page.getByRole('heading', { name: 'Two', level: 2, exact: true })).toBeVisible();
  await expect(page.getByRole('heading', { name: '§ Three', level: 3 })).toHaveAttribute('id', 'three');
  await expect(text(page, 'Own card A')).toBeVisible();
  expect(site.read('docs/next/other/index.json')).not.toContain('"modules"');
});

test('wrappers know the post, and the address that was not found', async ({ page }) => {
  await open(page, `${site.url}blog/`);
  await expect(text(page, 'Wrapped Hello listed')).toBeVisible();
  await page.getByRole('link', { name: 'Hello' }).first().click();
  await expect(text(page, 'Wrapped Hello 42')).toBeVisible();
  await open(page, `${site.url}gone/`);
  await expect(text(page, 'Wrapped /site/gone/')).toBeVisible();
});

test('the docs hooks know the page, its version and its category', async ({ page }) => {
  await open(page, `${site.url}docs/next/hooks/`);
  await expect(
    page
      .getByRole('article')
      .getByRole('listitem')
      .filter({ hasText: /^\s*(Doc|Version|Latest|Active|Category|Global) / }),
  ).toHaveText([
    'Doc hooks by Ada',
    'Version current is unreleased, with Other',
    'Latest 1.0 at /site/docs',
    'Active hooks in /site/docs/next',
    'Category Rules, gold',
    'Global 2, Stars 7',
  ]);
});

test('a page, and a package that it imports, run on the client API', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await open(page, site.url);
  await expect(title(page)).toHaveText('Acme on desktop');
  await expect(page).toHaveTitle('Acme at home');
  await expect(text(page, 'Kit of Acme bar')).toBeVisible();
  await expect(text(page, 'Matched a')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Hello' })).toHaveAttribute(
    'href',
    '/site/blog/2024/01/01/hello/',
  );
  await expect(page.getByRole('banner')).toHaveCount(1);
  expect((await Promise.all(scripts)).join()).not.toMatch(/Only in the data of the docs|draftIds/);

  await button(page, 'Toggle').click();
  await expect(text(page, 'Folded text')).toBeVisible();
  await button(page, 'Toggle').click();
  await expect(text(page, 'Folded text')).toBeHidden();
  await button(page, 'Name').click();
  await expect(button(page, 'Name Ada')).toBeVisible();
});

test('state in the address keeps the focus, and that of Root outlives a navigation', async ({ page }) => {
  await open(page, `${site.url}?filter=a`);
  const expectNoReload = await watchForReload(page);
  await expect(page.getByLabel('Filter')).toHaveValue('a');
  await page.getByLabel('Filter').fill('abc');
  await page.getByLabel('Code').pressSequentially('xy');
  await expect(text(page, 'At ?filter=abc#xy')).toBeVisible();
  await expect(page.getByLabel('Code')).toBeFocused();

  await button(page, 'Count 0').click();
  await button(page, 'Go').click();
  await expect(title(page)).toHaveText('Old intro');
  await page.goBack();
  await expect(button(page, 'Count 1')).toBeVisible();
  await expectNoReload();
});
