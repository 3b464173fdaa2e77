import { gzipSync } from 'node:zlib';
import { expect, open, servedStratus, test, title } from '../support/browser.ts';

const site = servedStratus();

test('a reader deploys Django, adds a domain and restores a backup by links alone', async ({ page }) => {
  await open(page, site.url);
  for (const [link, heading] of [
    ['Django', 'Django'],
    ['add a domain', 'Add a domain'],
    ['restore it', 'Restore a backup'],
  ]) {
    await page.getByRole('main').getByRole('link', { name: link, exact: true }).click();
    await expect(title(page)).toHaveText(heading);
  }
});

test('a feature leads to its neighbour and its tag', async ({ page }) => {
  await open(page, `${site.url}features/domains/`);
  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(title(page)).toHaveText('Cron jobs');
  await page.getByRole('link', { name: 'feature', exact: true }).click();
  await expect(page.getByRole('main').getByRole('link', { name: /^Backups/ })).toBeVisible();
});

test("an operation's path keeps the page's colours, though the site's code is dark", async ({ page }) => {
  await open(page, `${site.url}api/apps/regions/`);
  const heading = await page
    .getByRole('heading', { level: 1 })
    .evaluate((one) => getComputedStyle(one).color);
  await expect(page.locator('.lectern-api-endpoint code').first()).toHaveCSS('color', heading);
});

test('a page loads at most 110 kB of script and 16 kB of styles, gzipped', async ({ page }) => {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await open(page, `${site.url}features/deployments/`);
  await page.waitForLoadState('networkidle');
  const bytes = async (extension) => {
    const bodies = await Promise.all(
      responses.filter((one) => one.url().endsWith(extension)).map((one) => one.body()),
    );
    expect(bodies.length).toBeGreaterThan(0);
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  };
  expect(await bytes('.js')).toBeLessThanOrEqual(110_000);
  expect(await bytes('.css')).toBeLessThanOrEqual(16_000);
});

test('search finds pages and API operations, and Ask AI quotes the docs', async ({ page }) => {
  await open(page, site.url);
  await page.keyboard.press('/');
  for (const [query, href] of [
    ['cron jbos', /^\/features\/cron-jobs\/$/],
    ['POST /domains/{uuid}/make-primary/', /^\/api\/apps\/.*#makeDomainPrimary$/],
    ['is_wildcard', /^\/api\/apps\/domains\//],
  ]) {
    await page.getByRole('combobox').fill(query);
    await expect(page.getByRole('option').first()).toHaveAttribute('href', href);
  }
  await page.getByRole('combobox').fill('How do I restore a backup?');
  await page.getByRole('dialog').getByRole('button', { name: 'Ask AI' }).click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Quoted from the docs' })).toBeVisible();
  await expect(page.getByRole('figure').first()).toContainText(/restore/i);
});

test("the home page's commands follow the chosen framework", async ({ page }) => {
  await open(page, site.url);
  await page.getByRole('tab', { name: 'Django' }).focus();
  await page.keyboard.press('ArrowRight');
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText('--template https://templates.stratus.example/nextjs');
  await panel.getByRole('link', { name: /quickstart/ }).click();
  await expect(title(page)).toHaveText('Next.js');
});

test("beside Ask AI, an operation's fields and samples stack and stay whole", async ({ page }) => {
  await open(page, `${site.url}api/apps/domains/`);
  await page.getByRole('button', { name: 'Ask AI' }).click();
  await expect(page.getByRole('button', { name: 'Close Ask AI' })).toBeVisible();
  const columns = page.locator('.lectern-api-operation .lectern-api-columns').first();
  const { width } = await columns.boundingBox();
  for (const part of ['.lectern-api-details', '.lectern-api-samples'])
    expect((await columns.locator(part).first().boundingBox()).width, part).toBeCloseTo(width, 0);
});
