import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { axeViolations } from '../support/axe.ts';
import {
  button,
  chooseFiles,
  downloadWith,
  field,
  fileOf,
  LOGO,
  openEditor,
  panel,
  screen,
} from '../support/brandEditor.ts';
import { expect, openStory, preview, test } from '../support/storybook.ts';

const PURPLE = 'rgb(124, 58, 237)';

const home = (page) => screen(page, 'Home, light');
const mainButton = (page) => home(page).locator('.lectern-hero').getByText('Get started');
const logo = (page) => home(page).locator('.lectern-navbar-brand img');
const alert = (page) => panel(page).getByRole('alert');
const addressOf = (brand) =>
  `brand:custom;design:${Buffer.from(JSON.stringify(brand)).toString('base64url')}`;

async function makePlum(page) {
  await openEditor(page);
  await field(page, 'Name').fill('Plum');
  await chooseFiles(page, 'Logo: choose a file', LOGO);
  await expect(logo(page)).toBeVisible();
  await field(page, 'Accent, light').fill('#7c3aed');
  await expectPlum(page);
}

async function expectPlum(page, { hasLogo = true } = {}) {
  await mainButton(page).waitFor();
  await expect(mainButton(page)).toHaveCSS('background-color', PURPLE);
  await expect(home(page).locator('.lectern-navbar-brand')).toHaveText('Plum');
  await expect(logo(page)).toHaveCount(hasLogo ? 1 : 0);
  await expect(field(page, 'Name')).toHaveValue('Plum');
}

test('five whole pages follow an edit in both modes, and a phone has its own layout', async ({ page }) => {
  await makePlum(page);
  await preview(page).getByRole('radio', { name: 'All' }).check();
  await field(page, 'Accent, dark').fill('#c4b5fd');
  for (const name of ['Home', 'Guide', 'API operation', 'Blog', 'Search']) {
    const signUp = (mode) => screen(page, `${name}, ${mode}`).getByText('Sign up').first();
    await expect(signUp('light')).toHaveCSS('background-color', PURPLE);
    await expect(signUp('dark')).toHaveCSS('background-color', 'rgb(196, 181, 253)');
  }
  await expect(screen(page, 'Search, dark').getByText('4 results')).toBeVisible();
  await expect(home(page).locator('.lectern-sidebar')).toBeVisible();
  await preview(page).getByRole('radio', { name: 'Phone' }).check();
  await expect(home(page).locator('.lectern-sidebar')).toBeHidden();
});

test('a story and a Docs preview have the brand', async ({ page }) => {
  await makePlum(page);
  await openStory(page, 'theme-features-announcementbar--docs');
  const frame = preview(page).locator('iframe').first().contentFrame();
  await expect(frame.locator('html')).toHaveCSS('--lectern-color-accent', '#7c3aed');
  await openStory(page, 'brand-pages--guide');
  await expect(preview(page).getByRole('link', { name: 'through the API' })).toHaveCSS('color', PURPLE);
});

test('the brand and its logo survive a reload, and a visit to the plain address', async ({ page }) => {
  await makePlum(page);
  await page.reload();
  await expectPlum(page);
  await openEditor(page);
  await expectPlum(page);
});

test('another browser gets the brand from the link, and its files from the saved file', async ({
  page,
  browser,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await makePlum(page);
  await button(page, 'Copy link').click();
  await expect(panel(page)).toContainText('The link is copied. It does not carry your logo');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const saved = await downloadWith(page, 'Save');
  expect(saved.name).toBe('plum.brand.json');

  const other = await browser.newPage();
  await other.goto(link);
  await expectPlum(other, { hasLogo: false });
  await expect(panel(other)).toContainText('This browser does not have "plum.svg"');
  await button(other, 'Save').click();
  await expect(alert(other)).toContainText('Nothing was downloaded');
  await chooseFiles(other, 'Load', fileOf(saved.name, `\uFEFF${saved.buffer}`));
  await expectPlum(other);
  await expect(panel(other)).not.toContainText('does not have');
  await other.close();
});

test('a wrong file gets a message and changes nothing', async ({ page }) => {
  await makePlum(page);
  const before = await downloadWith(page, 'Save');
  const font = readFileSync(
    'packages/theme/node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  );
  const withBadLogo = {
    lecternBrand: 1,
    brand: { logo: { src: 'a.png' } },
    files: { 'a.png': btoa('text') },
  };
  for (const [name, file, message] of [
    ['Load', fileOf('next.brand.json', '{"lecternBrand":2}'), 'A later version of Lectern saved it'],
    ['Load', fileOf('bad.brand.json', JSON.stringify(withBadLogo)), '"a.png" cannot be used'],
    ['Load', LOGO, '"plum.svg" cannot be used. It is not valid JSON'],
    ['Logo: choose a file', fileOf('logo.png', '%PDF-1.7'), 'It is not an SVG, PNG, JPEG or WebP'],
    ['Logo: choose a file', fileOf('logo.svg', LOGO.buffer.subarray(0, 90)), 'cut short'],
    ['Logo: choose a file', fileOf('logo.svg', LOGO.buffer + ' '.repeat(2_000_000)), '2 MB at most'],
    ['Text: choose font files', fileOf('cut.woff2', font.subarray(0, 9000)), '"cut.woff2" cannot be used'],
    ['Text: choose font files', fileOf('none.ttf', ''), 'It is empty'],
  ]) {
    await chooseFiles(page, name, file);
    await expect(alert(page)).toContainText(message);
  }
  await field(page, 'Accent, light').fill('purpel');
  await page.keyboard.press('Enter');
  await expect(alert(page)).toContainText('"purpel" is not an opaque colour');
  expect(await downloadWith(page, 'Save')).toEqual(before);
  await expectPlum(page);
});

test('a logo loses its scripts, a huge one is scaled down, and a wide one fits a phone', async ({ page }) => {
  await openEditor(page);
  const source = async () => Buffer.from((await logo(page).getAttribute('src')).split(',')[1], 'base64');
  const scripted =
    '<svg viewBox="0 0 8 8" onload="a()"><script>b()</script><a href="javascript:c()"><path d="M0 0h8v8z"/></a></svg>';
  await chooseFiles(page, 'Logo: choose a file', fileOf('copied.svg', scripted));
  await expect(panel(page)).toContainText('Its scripts were removed');
  expect(String(await source())).toBe(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><a><path d="M0 0h8v8z"/></a></svg>',
  );

  const wide = await sharp({ create: { width: 9000, height: 600, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await chooseFiles(page, 'Logo: choose a file', fileOf('wordmark.png', wide));
  await expect(logo(page)).toHaveJSProperty('naturalHeight', 128);
  await expect(panel(page).getByLabel('Show the name beside the logo')).not.toBeChecked();
  await preview(page).getByRole('radio', { name: 'Phone' }).check();
  await expect(home(page).locator('.lectern-sidebar')).toBeHidden();
  const overflow = await logo(page).evaluate(
    (image) => image.getBoundingClientRect().right - image.parentElement.getBoundingClientRect().right,
  );
  expect(overflow).toBeLessThanOrEqual(0);
});

test('a failing pair is named, with the nearest colour that passes', async ({ page }) => {
  await openEditor(page);
  await field(page, 'Accent, light').fill('#ffd400');
  const accent = panel(page).getByRole('region', { name: 'Accent' });
  await expect(accent).toContainText(/Accent on .* has 1\.\d:1 in light mode, and needs 4\.5:1/);
  const nearest = await accent.locator('code').textContent();
  await expect(home(page).locator('html')).toHaveCSS('--lectern-color-accent', nearest);

  await panel(page).getByText('Exact colours').click();
  await field(page, 'Muted text, dark').fill('#555555');
  await expect(panel(page)).toContainText('Contrast: 1 pair fails AA');
  const exact = panel(page).getByRole('region', { name: 'Exact colours' });
  await expect(exact).toContainText(
    /Muted text on .* in dark mode.* The nearest colour that passes is #\w{6}/,
  );
  await exact.getByRole('button', { name: 'Use it' }).click();
  await expect(panel(page)).toContainText(/all \d+ pairs pass AA, with 1 colour adjusted/);
  await button(page, 'Undo').click();
  await expect(field(page, 'Muted text, dark')).toHaveValue('#555555');
});

test('an address that cannot be used gets a message, and the pages keep the usual brand', async ({
  page,
}) => {
  await openEditor(page, addressOf({ title: 'Plum', accent: 'red}body{display:none' }));
  await expect(alert(page)).toContainText('The brand in this address cannot be used. "accent"');
  await expect(home(page).locator('.lectern-navbar-brand')).toHaveText('Stratus');
});

test('the released globals still work in an address', async ({ page }) => {
  await openStory(page, 'brand-pages--home', 'brand:fernwood;mode:dark;direction:rtl');
  await expect(preview(page).locator('html[dir="rtl"]')).toHaveAttribute('data-theme', 'dark');
  await expect(preview(page).getByRole('link', { name: 'Fernwood' }).locator('img:visible')).toHaveCount(1);
});

test('with full storage a logo still shows, and the editor says that a reload loses it', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.put = refuse;
    Storage.prototype.setItem = refuse;
  });
  await openEditor(page);
  await chooseFiles(page, 'Logo: choose a file', LOGO);
  await expect(panel(page)).toContainText('storage is full or blocked');
  await expect(logo(page)).toBeVisible();
});

test('the panel passes axe, while it edits and while it exports', async ({ page }) => {
  await openEditor(page, addressOf({ accent: 'yellow', colors: { light: { muted: '#aaa' } } }));
  const violations = () => axeViolations(page, { within: '.lectern-brand-editor' });
  await panel(page).getByText('Exact colours').click();
  await panel(page).getByText('1 pair fails AA').click();
  expect(await violations()).toEqual([]);
  await button(page, 'Export').click();
  expect(await violations()).toEqual([]);
});
