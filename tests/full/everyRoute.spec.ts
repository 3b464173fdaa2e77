import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { axeViolations } from '../support/axe.ts';
import { expect, open, servedStratus, test, title } from '../support/browser.ts';
import { REPOSITORY } from '../support/site.ts';

const site = servedStratus();
const inSitemap = [
  ...readFileSync(join(site.root, 'dist/sitemap.xml'), 'utf8').matchAll(/<loc>(.*?)<\/loc>/g),
].map(([, url]) => new URL(url).pathname);
// The sitemap adds the API's resource pages, and leaves out the search page.
const listed = readFileSync(join(REPOSITORY, 'tests/site/routes.txt'), 'utf8').match(/^\/.*/gm);
const routes = new Set([...listed, ...inSitemap]);

test.describe.configure({ mode: 'parallel' });

for (const route of routes) {
  test(`${route} hydrates, passes axe on a light desktop and a dark phone, and fits 320 px`, async ({
    page,
  }) => {
    const failed = [];
    page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
    await open(page, site.origin + route);
    await expect(title(page)).toHaveCount(1);
    // An explorer arrives after hydration, and axe must see neither its spinner alone nor the swap.
    const explorer = page.locator('.lectern-api-explorer');
    if (await explorer.count()) await explorer.getByRole('button', { expanded: false }).first().waitFor();
    expect(await axeViolations(page)).toEqual([]);

    await page.setViewportSize({ width: 320, height: 700 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    // A wide table's edge fade follows its scroll position, and never ends.
    await page.waitForFunction(() =>
      document.getAnimations().every(({ timeline }) => timeline !== document.timeline),
    );
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    expect(failed).toEqual([]);
  });
}
