import { join } from 'node:path';
import { loadLabels } from '@lectern/theme/languages';
import { defaultLabels } from '@lectern/theme/model';
import { expect, hydrated, open, servedSite, test, title } from '../support/browser.ts';
import { REPOSITORY, serve } from '../support/site.ts';

const EXAMPLE = join(REPOSITORY, 'examples/harbour');
const site = servedSite({}, EXAMPLE, '--out', 'dist', '--base', '/help/');

async function choose(page, menu, item) {
  await page.getByRole('banner').getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('switching version keeps the reader on the same page, or leads to the main one', async ({ page }) => {
  await open(page, `${site.url}guides/retries/`);
  await choose(page, /2\.0/, '1.0');
  await expect(page).toHaveURL(`${site.url}1.0/guides/retries/`);
  await expect(page.getByRole('main')).toContainText(/no longer maintained[^]*fixed interval/);

  await open(page, `${site.url}next/guides/priorities/`);
  await expect(page.getByRole('main')).toContainText('This page is for an unreleased version.');
  await choose(page, /Next/, '2.0');
  await expect(page).toHaveURL(site.url);
  const notice = page.getByText('The page that you were reading is not in version 2.0.');
  await expect(notice).toBeVisible();
  await page.getByRole('banner').getByRole('link', { name: 'Guides' }).click();
  await expect(notice).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL(site.url);
  await expect(notice).toBeHidden();
});

test('switching version or locale keeps the anchor', async ({ page }) => {
  await open(page, `${site.url}guides/retries/#lectern-main`);
  await choose(page, /2\.0/, '1.0');
  await expect(page).toHaveURL(`${site.url}1.0/guides/retries/#lectern-main`);
  // The address changes before the page arrives, and until then the menus are those of the old page.
  await expect(page.getByRole('main')).toContainText('no longer maintained');
  await choose(page, /English|Languages/, 'العربية');
  await expect(page).toHaveURL(`${site.url}ar/1.0/guides/retries/#lectern-main`);
});

test("a version's links and the navbar stay in that version", async ({ page }) => {
  await open(page, `${site.url}1.0/`);
  await expect(page.getByRole('link', { name: 'tried again' })).toHaveAttribute(
    'href',
    '/help/1.0/guides/retries/',
  );
  await expect(page.getByRole('banner').getByRole('link', { name: 'Guides' })).toHaveAttribute(
    'href',
    '/help/1.0/guides/retries/',
  );
});

test('switching locale keeps the page, and translates it, the labels and the direction', async ({ page }) => {
  await open(page, `${site.url}guides/retries/`);
  await expect(page.getByRole('link', { name: 'Write to us' })).toHaveCSS('color', 'rgb(11, 114, 104)');
  await choose(page, /English|Languages/, 'العربية');
  await expect(page).toHaveURL(`${site.url}ar/guides/retries/`);
  await expect(title(page)).toHaveText('إعادة المحاولة');
  await hydrated(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  await expect(page.getByRole('main')).toHaveCSS('direction', 'rtl');
  await expect(page.getByRole('banner').getByRole('link', { name: 'الأدلة' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^السابق/ })).toContainText('البدء');
  const alternates = await page
    .locator('link[hreflang]')
    .evaluateAll((links) => links.map((link) => `${link.hreflang} ${link.href}`));
  expect(alternates).toEqual([
    'en https://docs.harbour.example/help/guides/retries/',
    'ar https://docs.harbour.example/help/ar/guides/retries/',
    'x-default https://docs.harbour.example/help/guides/retries/',
  ]);

  await page.getByRole('link', { name: 'قم بجدولتها' }).click();
  await expect(page).toHaveURL(`${site.url}ar/guides/schedules/`);
  const { notTranslated } = { ...defaultLabels, ...(await loadLabels('ar'))?.theme };
  await expect(page.getByText(notTranslated)).toBeVisible();
  await expect(page.locator('[lang=en]').getByText('Give a job a time')).toHaveCSS('direction', 'ltr');

  await choose(page, /العربية|اللغات/, 'English');
  await expect(page).toHaveURL(`${site.url}guides/schedules/`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('each locale has its own not-found page', async ({ page }) => {
  await page.goto(`${site.url}ar/nowhere/`);
  await expect(title(page)).toHaveText('الصفحة غير موجودة');
});

/** The Latin words that a part of the page shows or announces, outside code. */
const latinWordsIn = (part) =>
  part.evaluate((root) => {
    const texts = [];
    for (const element of [root, ...root.querySelectorAll('*')]) {
      if (element.closest('pre, code, kbd, textarea, [translate=no]') || !element.checkVisibility()) continue;
      const own = [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
      texts.push(...own, ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)));
    }
    return [...new Set(texts.join(' ').match(/[a-z]{2,}/gi))].toSorted();
  });

test('the interface has no English in Arabic', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await open(page, `${site.url}ar/guides/retries/`);
  // The site's name, and the title of a page that has no translation.
  expect(await latinWordsIn(page.locator('body'))).toEqual(['Harbour', 'Schedules']);

  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('إعادة');
  await expect(page.getByRole('option').first()).toBeVisible();
  expect((await latinWordsIn(dialog)).filter((word) => word !== 'Harbour')).toEqual([]);

  await open(page, `${site.url}ar/api/jobs/`);
  await page.getByRole('button', { name: /^جرّب/ }).first().click();
  await dialog.getByRole('button', { name: 'إرسال', exact: true }).click({ timeout: 20_000 });
  await expect(dialog).toContainText('هذه هي العناصر الموجودة في بيئة التجربة.');
  await expect(dialog.getByRole('heading', { name: 'المعاملات' })).toBeVisible();
  // What is left names parts of the request.
  const names = /^(Authorization|Bearer|GET|curl|integer|jobs|limit|query)$/;
  expect((await latinWordsIn(dialog)).filter((word) => !names.test(word))).toEqual([]);
});

test('an English result keeps its full stop at its end, on a right-to-left page', async ({ page }) => {
  await open(page, `${site.url}ar/search/?q=worker`);
  const excerpt = page.getByRole('main').getByText(/sees it before then\.$/);
  const [word, stop] = await excerpt.evaluate(({ lastChild: text }) =>
    [text.length - 2, text.length - 1].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(stop).toBeGreaterThan(word);
});

test('search and quoted answers keep to the version and the locale on screen', async ({ page }) => {
  const first = page.getByRole('option').first();
  async function search(route, query) {
    await open(page, site.url + route);
    await page.keyboard.press('/');
    await page.getByRole('combobox').fill(query);
  }
  await search('', 'priorities');
  await expect(page.getByRole('dialog')).toContainText('No results for “priorities”');
  await search('next/', 'priorities');
  await expect(first).toHaveAttribute('href', '/help/next/guides/priorities/');
  await search('ar/', 'إعادة');
  await expect(first).toHaveAttribute('href', '/help/ar/guides/retries/');

  await search('1.0/', 'retries');
  await expect(first).toHaveAttribute('href', '/help/1.0/guides/retries/');
  await page.getByRole('dialog').getByRole('button', { name: 'Ask AI' }).click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('blockquote')).toHaveText([/fixed interval/]);

  await search('1.0/', 'retries');
  await page.getByRole('link', { name: 'See 1 result' }).click();
  await expect(page).toHaveURL(`${site.url}search/?q=retries&version.default=1.0`);
  const result = page.getByRole('main').getByRole('link', { name: 'Retries' });
  await expect(result).toHaveAttribute('href', '/help/1.0/guides/retries/');
  await page.getByRole('combobox', { name: 'Version' }).selectOption('2.0');
  await expect(result).toHaveAttribute('href', '/help/guides/retries/');
});

test('"Copy page" copies the page as Markdown', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install();
  await open(page, `${site.url}guides/schedules/`);
  // "Copied" shows for two seconds.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('button', { name: 'Copy page' }).press('Enter');
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^# Schedules\n\nGive a job a time[^]*```bash\n/,
  );
});

test('the dev server serves every locale', async ({ page }) => {
  const dev = await serve('dev', EXAMPLE);
  try {
    await open(page, `${dev.url}ar/`);
    await expect(title(page)).toHaveText('البدء');
  } finally {
    dev.stop();
  }
});
