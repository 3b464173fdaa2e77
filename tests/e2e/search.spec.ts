import { expect, filler, open, servedSite, test, title } from '../support/browser.ts';
import { modelServer } from '../support/loopback.ts';
import { config, serveWith } from '../support/site.ts';

const MARKUP = '<img src=x onerror=alert(1)></script>';

const site = servedSite({
  'lectern.config.ts': config({ base: '/help/', search: { askAi: { endpoint: '/api/ask' } } }),
  'docs/index.md': '# Home\n\n<input aria-label="Name">\n\n<div id="host"></div>\n\n[Backups](./backups.md)',
  'docs/backups.md': `# Backups\n\n${filler(30)}## Retention\n\nKept for thirty days.\n\n${filler(30)}`,
  'docs/restore.md': '# Restore\n\nPick one of the backups. 环境变量',
  'docs/markup.md': `---\ntitle: "Walrus ${MARKUP}"\n---\n\nA walrus \`${MARKUP}\`.`,
});

// Tests insert a query whole. Typed key by key, the results for its first letters might still be on screen.
const button = (page) => page.getByRole('button', { name: 'Search documentation' });
const dialog = (page) => page.getByRole('dialog');
const field = (page) => page.getByPlaceholder('Search docs');

test('nothing loads until intent, and keys typed while it loads lead to the heading', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await open(page, site.url);
  await page.waitForLoadState('networkidle');
  expect(requested.filter((url) => /search|provider/i.test(url))).toEqual([]);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/SearchDialog/, (route) => held.then(() => route.continue()));
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('thirty dyas\n');
  await expect(field(page)).toHaveValue('thirty dyas');
  release();
  await expect(page).toHaveURL(`${site.url}backups/#retention`);
  await expect(page.getByRole('heading', { name: 'Retention' })).toBeInViewport();
  await expect(page.getByRole('heading', { name: 'Retention' })).toBeFocused();

  await page.keyboard.press('/');
  await expect(page.getByRole('option')).toHaveText('thirty dyas Backups › Retention');
});

test('Escape returns the focus to where it was, and a click on a result follows it', async ({ page }) => {
  await open(page, site.url);
  const link = page.getByRole('main').getByRole('link', { name: 'Backups', exact: true });
  await link.press('/');
  await page.keyboard.insertText('retention');
  await expect(page.getByRole('option')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(link).toBeFocused();
  await button(page).click();
  await page.keyboard.insertText('retention');
  await page.getByRole('option', { name: /^Backups › Retention/ }).click();
  await expect(page.getByRole('heading', { name: 'Retention' })).toBeFocused();
  await expect(dialog(page)).toBeHidden();
});

test('the page of all results keeps its query in the address', async ({ page }) => {
  await open(page, site.url);
  await button(page).click();
  await page.keyboard.insertText('backup');
  await page.getByRole('link', { name: 'See all 3 results' }).click();
  await expect(page).toHaveURL(`${site.url}search/?q=backup`);
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Backups');

  await field(page).fill('pick');
  await expect(page).toHaveURL(`${site.url}search/?q=pick`);
  await expect(field(page)).toBeFocused();
  await field(page).fill('thirty');
  await page.getByRole('link', { name: 'Retention' }).click();
  await expect(title(page)).toHaveText('Backups');
  await page.goBack();
  await expect(field(page)).toHaveValue('thirty');

  await page.setViewportSize({ width: 320, height: 600 });
  expect(await page.locator('search form').evaluate((form) => form.scrollWidth - form.clientWidth)).toBe(0);
});

test('a failure can be retried', async ({ page }) => {
  await open(page, site.url);
  await page.route(/assets\/search\//, (route) => route.abort());
  await button(page).click();
  await page.keyboard.insertText('restore');
  await expect(page.getByRole('alert')).toContainText('Unable to fetch results');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('option', { name: /^Restore/ })).toBeVisible();
});

test('a slash is typed in a field, an editable area and a shadow root', async ({ page }) => {
  await open(page, site.url);
  await page.getByLabel('Name').press('/');
  await expect(page.getByLabel('Name')).toHaveValue('/');
  for (const kind of ['editable', 'open', 'closed']) {
    const target = await page.evaluateHandle((mode) => {
      const host = document.getElementById('host').appendChild(document.createElement('div'));
      const element =
        mode === 'editable'
          ? Object.assign(host, { contentEditable: 'true' })
          : host.attachShadow({ mode }).appendChild(document.createElement('input'));
      element.focus();
      return element;
    }, kind);
    await page.keyboard.press('/');
    expect(await target.evaluate((element) => element.value ?? element.textContent), kind).toBe('/');
  }
  await expect(dialog(page)).toBeHidden();
});

test('while an input method composes, keys are its own', async ({ page, context }) => {
  await open(page, site.url);
  await button(page).click();
  await page.getByRole('combobox').fill('backup ');
  await expect(page.getByRole('option', { selected: true })).toContainText('Backups');
  const browser = await context.newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'ㅎ', selectionStart: 1, selectionEnd: 1 });
  await expect(field(page)).toHaveValue('backup ㅎ');
  for (const key of ['ArrowDown', 'Enter', 'Escape'])
    await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  await expect(page.getByRole('option', { selected: true })).toHaveAttribute('href', '/help/backups/');
  await browser.send('Input.insertText', { text: '环境' });
  await expect(page.getByRole('option', { selected: true })).toContainText('Restore');
  await expect(page).toHaveURL(site.url);
});

test('markup in a title, a hit or a query stays text', async ({ page }) => {
  await open(page, `${site.url}search/?q=${encodeURIComponent(`walrus ${MARKUP}`)}`);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(`Walrus ${MARKUP}`);
  await button(page).click();
  await page.keyboard.insertText('walrus');
  await expect(page.getByRole('option')).toHaveText(`Walrus ${MARKUP} A walrus ${MARKUP}.`);
  await page.getByRole('combobox').fill('<blink>qqq</blink>');
  await expect(dialog(page)).toContainText('No results for “<blink>qqq</blink>”');
  await expect(page.locator('img, blink')).toHaveCount(0);
});

test('Escape returns the focus to the heading or the page that a result led to', async ({ page }) => {
  await open(page, site.url);
  for (const [query, target] of [
    ['retention', page.getByRole('heading', { name: 'Retention' })],
    ['restore', page.getByRole('main')],
  ]) {
    await page.keyboard.press('/');
    await field(page).fill(query);
    await page.keyboard.press('Enter');
    await expect(target).toBeFocused();
    await page.keyboard.press('/');
    await expect(field(page)).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(target).toBeFocused();
  }
});

test.describe('with more results than fit', () => {
  // Long pages, so that the text of each is in a file of its own.
  const sections = ['Diet', 'Range', 'Young'].map((name) => `## ${name}\n\nThe otter.\n\n${filler(200)}`);
  const otters = servedSite({
    'docs/index.md': '# Home',
    ...Object.fromEntries([...'abcdefg'].map((name) => [`docs/${name}.md`, sections.join('')])),
  });
  const rows = (page) => page.getByRole('option');

  async function searchForOtter(page) {
    await page.setViewportSize({ width: 1280, height: 500 });
    await open(page, otters.url);
    await button(page).click();
    await page.getByRole('combobox').fill('otter');
    await expect(page.getByRole('link', { name: 'See all 7 results' })).toBeVisible();
  }

  test('the rest comes with an arrow key, and the highlight stays', async ({ page }) => {
    await searchForOtter(page);
    await expect(rows(page)).toHaveCount(9);
    await page.keyboard.press('ArrowDown');
    await expect(rows(page)).toHaveCount(18);
    await expect(rows(page).nth(1)).toHaveAttribute('aria-selected', 'true');
  });

  test('arrow keys with no pause between them each move a row, and paging stops at the ends', async ({
    page,
  }) => {
    await searchForOtter(page);
    await page.getByRole('combobox').evaluate(async (input) => {
      for (let count = 0; count < 5; count++) {
        input.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
        await Promise.resolve();
      }
    });
    await expect(rows(page)).toHaveCount(18);
    await expect(rows(page).nth(5)).toHaveAttribute('aria-selected', 'true');
    for (const [key, row] of [
      ['PageDown', 15],
      ['PageDown', 17],
      ['PageUp', 7],
      ['PageUp', 0],
    ]) {
      await page.keyboard.press(key);
      await expect(rows(page).nth(row)).toHaveAttribute('aria-selected', 'true');
      await expect(rows(page).nth(row)).toBeInViewport();
    }
  });

  test('the rest comes when the last row is scrolled to, and the list stays put', async ({ page }) => {
    await searchForOtter(page);
    await rows(page).nth(8).scrollIntoViewIfNeeded();
    await expect(rows(page)).toHaveCount(18);
    await expect(rows(page).nth(8)).toBeInViewport();
  });

  test('if the rest fails the first rows stay, and a later move asks again', async ({ page }) => {
    await searchForOtter(page);
    await page.route(/assets\/search\//, (route) => route.abort());
    await Promise.all([page.waitForEvent('requestfailed'), page.keyboard.press('ArrowDown')]);
    await expect(rows(page)).toHaveCount(9);
    await page.unrouteAll();
    await expect(async () => {
      await page.keyboard.press('ArrowDown');
      expect(await rows(page).count()).toBe(18);
    }).toPass();
    await expect(page.getByRole('alert')).toBeHidden();
  });
});

test.describe('on a site with tabs, two languages and many results', () => {
  const tabs = `import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';

# Setup

## Install

Install it with your package manager.

<Tabs groupId="system">
<TabItem value="mac" label="macOS">Install it with Homebrew.</TabItem>
<TabItem value="win" label="Windows">Install it with Chocolatey.</TabItem>
</Tabs>

<details>
<summary>Offline</summary>

Copy the tarball.

</details>
`;
  const large = servedSite({
    'lectern.config.ts': config({
      locales: [{ code: 'en' }, { code: 'fr' }],
      navbar: { items: [{ type: 'localeDropdown' }] },
    }),
    'docs/index.md': '# Home',
    'docs/setup.mdx': tabs,
    ...Object.fromEntries(
      Array.from({ length: 25 }, (_, at) => [`docs/p${at}.md`, `# Page ${at}\n\nA heron.\n\n${filler(150)}`]),
    ),
  });
  const results = (page) => page.getByRole('main').getByRole('heading', { level: 2 }).getByRole('link');

  test('a hit in a tab or a disclosure opens it, and one in plain sight opens nothing', async ({ page }) => {
    async function follow(query) {
      await page.keyboard.press('/');
      await field(page).fill(query);
      await page.keyboard.press('Enter');
      await expect(dialog(page)).toBeHidden();
      await expect(page.getByRole('heading', { name: 'Install' })).toBeFocused();
    }
    await open(page, large.url);
    await follow('package manager');
    await expect(page.getByRole('tab', { selected: true })).toHaveText('macOS');
    await follow('install chocolatey');
    await expect(page.getByText('with Chocolatey')).toBeVisible();
    await expect(page.getByText('Copy the tarball')).toBeHidden();
    await follow('tarball');
    await expect(page.getByText('Copy the tarball')).toBeVisible();

    // It wins over the tab that the reader chose before, and then leaves the choice to them.
    await page.getByRole('tab', { name: 'macOS' }).click();
    await open(page, `${large.url}search/?q=chocolatey`);
    await page.getByRole('main').getByRole('link', { name: 'Install' }).click();
    await expect(page.getByText('with Chocolatey')).toBeVisible();
    await page.getByRole('tab', { name: 'macOS' }).click();
    await expect(page.getByText('with Homebrew')).toBeVisible();
  });

  test('Back from the 17th result brings back the list and the place in it', async ({ page }) => {
    await open(page, `${large.url}search/?q=heron`);
    await page.getByRole('button', { name: 'Show more results' }).click();
    const seventeenth = results(page).nth(16);
    await seventeenth.scrollIntoViewIfNeeded();
    const [name, { y }] = [await seventeenth.textContent(), await seventeenth.boundingBox()];
    await seventeenth.click();
    await expect(title(page)).toHaveText(name);
    await page.goBack();
    await expect(results(page)).toHaveCount(20);
    await expect(seventeenth).toBeFocused();
    expect((await seventeenth.boundingBox()).y).toBeCloseTo(y, -1);
    await page.getByRole('button', { name: 'Show more results' }).click();
    await expect(results(page)).toHaveCount(25);
    expect(new Set(await results(page).allTextContents()).size).toBe(25);
  });

  test('when more results cannot be loaded, the first ten stay', async ({ page, context }) => {
    await open(page, `${large.url}search/?q=heron`);
    await expect(results(page)).toHaveCount(10);
    await context.setOffline(true);
    await page.getByRole('button', { name: 'Show more results' }).click();
    await expect(page.getByRole('alert')).toContainText('More results could not be loaded');
    await expect(results(page)).toHaveCount(10);
    await context.setOffline(false);
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(results(page)).toHaveCount(20);
    await expect(results(page).nth(10)).toBeFocused();
  });

  test('the query stays when the language changes', async ({ page }) => {
    await open(page, `${large.url}search/`);
    await field(page).fill('heron');
    await page.getByRole('button', { name: /English/ }).click();
    await page.locator('a[hreflang="fr"]:visible').click();
    await expect(page).toHaveURL(`${large.url}fr/search/?q=heron`);
    await expect(results(page)).toHaveCount(10);
  });
});

test.describe('with a model', () => {
  const KEY = 'not-a-real-key';
  let model, preview;
  test.beforeAll(async () => {
    model = await modelServer();
    preview = await serveWith(
      { variables: { LECTERN_AI_URL: model.url, LECTERN_AI_KEY: KEY } },
      'preview',
      site.root,
    );
  });
  test.afterAll(() => [model, preview].forEach((server) => server?.stop()));

  async function ask(page, question) {
    await open(page, preview.url);
    await page.getByRole('button', { name: 'Ask AI' }).click();
    await page.keyboard.type(`${question}\n`);
  }

  test('an answer streams in, can be copied, links to its source and takes a follow-up', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await ask(page, 'What is the retention? slow');
    await expect(dialog(page).locator('strong')).toHaveText('part');
    await expect(dialog(page)).toContainText('Answers are AI-generated and may be inaccurate.');
    model.release();
    await page.getByRole('button', { name: 'Copy answer' }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(`First **part**, then [the source](${preview.url}backups/#retention).`);
    await page.getByRole('link', { name: 'the source' }).click();
    await expect(page).toHaveURL(`${preview.url}backups/#retention`);
    // The address changes before the page arrives, and the page then takes the focus.
    await expect(page.getByRole('heading', { name: 'Retention', exact: true })).toBeFocused();

    await page.getByRole('button', { name: 'Ask AI', exact: true }).click();
    await page.keyboard.type('And then?\n');
    await expect(page.getByRole('link', { name: 'the source' })).toHaveCount(2);
    expect(model.requests.at(-1).body.messages.map(({ role }) => role)).toEqual([
      'system',
      'user',
      'assistant',
      'user',
    ]);
  });

  test('on a wide screen the answer stays beside its source, and search opens over both', async ({
    page,
  }) => {
    const panel = page.getByRole('dialog', { name: 'Ask AI' });
    await ask(page, 'What is the retention?');
    await page.getByRole('link', { name: 'the source' }).click();
    await expect(page.getByRole('heading', { name: 'Retention', exact: true })).toBeFocused();
    await expect(panel).toContainText('First part');
    const article = await page.getByRole('main').boundingBox();
    expect(article.x + article.width).toBeLessThanOrEqual((await panel.boundingBox()).x);

    await page.keyboard.press('/');
    await field(page).fill('restore');
    await page.keyboard.press('Enter');
    await expect(title(page)).toHaveText('Restore');
    await expect(panel).toContainText('First part');
    await page.getByRole('button', { name: 'Ask AI', exact: true }).click();
    await expect(panel.getByRole('textbox')).toBeFocused();
    await page.getByRole('button', { name: 'Close Ask AI' }).click();
    await expect(page.getByRole('button', { name: 'Ask AI' })).toBeFocused();
    expect((await page.getByRole('main').boundingBox()).width).toBeGreaterThan(article.width);
  });

  test('the page keeps its place when the panel opens and closes', async ({ page }) => {
    await open(page, `${preview.url}backups/#retention`);
    const heading = page.getByRole('heading', { name: 'Retention' });
    const top = async () => (await heading.boundingBox()).y;
    await expect.poll(top).toBeCloseTo(66, -1);
    // Playwright's own click would first scroll the page, to bring the navbar clear of the scroll padding.
    await page.getByRole('button', { name: 'Ask AI' }).dispatchEvent('click');
    await expect(page.getByRole('button', { name: 'Close Ask AI' })).toBeVisible();
    expect(await top()).toBeCloseTo(66, -1);
    await page.getByRole('button', { name: 'Close Ask AI' }).dispatchEvent('click');
    await expect(dialog(page)).toBeHidden();
    expect(await top()).toBeCloseTo(66, -1);
  });

  test('on a narrow screen a source takes the place of the answer, which is kept', async ({ page }) => {
    await page.setViewportSize({ width: 800, height: 700 });
    await ask(page, 'What is the retention?');
    await page.getByRole('link', { name: 'the source' }).click();
    await expect(title(page)).toHaveText('Backups');
    await expect(dialog(page)).toBeHidden();
    await page.getByRole('button', { name: 'Ask AI' }).click();
    await expect(dialog(page)).toContainText('First part');
  });

  test('Stop reaches the model, and each failure says what happened without the key', async ({ page }) => {
    await ask(page, 'slow backups');
    await expect(dialog(page)).toContainText('First part');
    await page.getByRole('button', { name: 'Stop' }).click();
    await model.requests.at(-1).closed;
    for (const [question, message] of [
      ['cut', 'cut short'],
      ['429', 'too many questions'],
      ['500', 'could not be answered'],
    ]) {
      await page.keyboard.type(`${question}\n`);
      await expect(page.getByRole('alert').last()).toContainText(message);
    }
    const answer = await page.request.post(`${preview.url}api/ask`, { data: { question: '500' } });
    expect(answer.status()).toBe(502);
    expect(await answer.text()).not.toContain(KEY);
  });
});
