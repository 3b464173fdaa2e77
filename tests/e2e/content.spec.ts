import { expect, hydrated, open, servedSite, test } from '../support/browser.ts';
import { hold } from '../support/requests.ts';
import { config, PNG } from '../support/site.ts';

const fence = '```';
const PURPLE = 'rgb(102, 51, 153)';
const ORANGE = 'rgb(255, 153, 0)';

const site = servedSite({
  'lectern.config.ts': config({ accent: { light: 'rebeccapurple', dark: '#ff9900' } }),
  'docs/titled.md': `# Titled\n\n${fence}js title="app.js"\nstart();\n${fence}`,
  'static/day.png': PNG,
  'static/night.png': PNG,
  'docs/index.mdx': `# Home

See [the limits](#limits).

<Image src="/day.png" srcDark="/night.png" alt="The sky" />

<Tabs groupId="manager" queryString>
<TabItem value="npm">

${fence}console
$ npm start
Listening on 3000
$ npm test
${fence}

</TabItem>
<TabItem value="pnpm">

${fence}sh
pnpm start
${fence}

</TabItem>
</Tabs>

<Details id="limits" summary="Limits">Ten apps at most.</Details>
`,
});

const link = (page) => page.getByRole('link', { name: 'the limits' });
const picture = (page) => page.getByRole('img', { name: 'The sky' });

test('the accent and the picture follow the mode, and the other picture is not fetched', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, site.url);
  await expect(link(page)).toHaveCSS('color', PURPLE);
  await expect(picture(page)).toHaveJSProperty('naturalWidth', 3);
  expect(fetched.filter((url) => url.endsWith('.png'))).toEqual([`${site.url}day.png`]);

  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(link(page)).toHaveCSS('color', ORANGE);
  await expect(picture(page)).toHaveAttribute('src', '/night.png');
});

test('a session is copied without its prompts and output', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install();
  await open(page, site.url);
  // "Copied" shows for two seconds.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('button', { name: 'Copy code' }).press('Enter');
  await expect(page.getByRole('tabpanel').getByRole('status')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('npm start\nnpm test');
});

test('a remembered tab shows before the scripts arrive, and nothing moves when they do', async ({ page }) => {
  const tab = (name) => page.getByRole('tab', { name, exact: true });
  await open(page, site.url);
  await tab('pnpm').click();
  await page.mouse.move(0, 0);
  await page.evaluate(() => localStorage.setItem('lectern.tabs."]{', '}*{display:none}'));

  const release = await hold(page, '**/*.js');
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect(page.locator('#limits')).toBeVisible();
  await expect(tab('pnpm')).toHaveCSS('color', PURPLE);
  await expect(tab('npm')).not.toHaveCSS('color', PURPLE);
  await expect(page.getByRole('tabpanel')).toHaveText('pnpm start');
  const height = async () => (await page.locator('.lectern-tabs').boundingBox()).height;
  const before = await height();

  await release();
  await hydrated(page);
  await expect(tab('pnpm')).toHaveAttribute('aria-selected', 'true');
  expect(await height()).toBe(before);
  await tab('npm').click();
  await expect(page.getByRole('tabpanel')).toContainText('npm test');
});

test('a tab in the address beats the remembered one', async ({ page }) => {
  await open(page, site.url);
  await page.getByRole('tab', { name: 'pnpm' }).click();
  await expect(page).toHaveURL(`${site.url}?manager=pnpm`);
  await open(page, `${site.url}?manager=npm`);
  await expect(page.getByRole('tab', { selected: true })).toHaveText('npm');
});

test('paper is light, and shows every tab and disclosure', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, site.url);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(link(page)).toHaveCSS('color', PURPLE);
  await expect(page.getByText('pnpm start')).toBeVisible();
  expect(await page.locator('#limits').innerText()).toContain('Ten apps at most.');
  await expect(page.getByRole('button', { name: 'Copy code' })).toHaveCount(0);
});

test('in right-to-left text, the copy button keeps clear of the tabs', async ({ page }) => {
  await open(page, site.url);
  await page.evaluate(() => (document.dir = 'rtl'));
  const copy = await page.getByRole('button', { name: 'Copy code' }).boundingBox();
  expect(copy.x + copy.width).toBeLessThan((await page.getByRole('tablist').boundingBox()).x);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, colorScheme: 'dark' });

  test('the device sets the mode, every tab is readable, and nothing is offered that cannot work', async ({
    page,
  }) => {
    await page.goto(site.url);
    await expect(link(page)).toHaveCSS('color', ORANGE);
    await expect(picture(page)).toHaveAttribute('src', '/night.png');
    await expect(page.getByText('npm test')).toBeVisible();
    await expect(page.getByText('pnpm start')).toBeVisible();
    await expect(page.getByRole('tab')).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Copy code' })).toHaveCount(0);
  });
});

test("a code title stays beside its icon when a site's CSS makes every svg a block", async ({ page }) => {
  await open(page, `${site.url}titled/`);
  await expect(page.locator('.lectern-code-title svg')).toBeVisible();
  const before = await page.getByText('app.js').boundingBox();
  await page.addStyleTag({ content: 'svg { display: block }' });
  expect(await page.getByText('app.js').boundingBox()).toMatchObject({ x: before.x });
});
