import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { createSite, REPOSITORY, serve } from './site.ts';

export { expect };

/** Every test fails on a script or hydration error. */
export const test = base.extend({
  pageErrors: [
    async ({ context }, provide) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        // Some tests ask for what is not there. The browser logs that, whatever the page does about it.
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          errors.push(message.text());
      });
      await provide(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until React has taken the page over. */
export const hydrated = (page) => page.locator('html[data-hydrated]').waitFor({ state: 'attached' });

export async function open(page, url) {
  await page.goto(url);
  await hydrated(page);
}

/** Gives a check that the page has not been loaded anew since now. */
export async function watchForReload(page) {
  await page.evaluate(() => (window.isSameDocument = true));
  return async () => expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
}

export const title = (page) => page.getByRole('heading', { level: 1 });

/** Builds and serves a site for the tests of one file. The result has its `url` once they run. */
export const servedSite = (files, ...buildArgs) =>
  servedAfter(files, (site) => site.buildCleanly(...buildArgs));

/** The same, for a site whose build prints notices. The result also has the build's `stdout` and `stderr`. */
export const servedSiteWithNotices = (files) =>
  servedAfter(files, async (site) => {
    const result = await site.build();
    expect(result.status, result.stderr).toBe(0);
    return result;
  });

function servedAfter(files, build) {
  const served = {};
  test.beforeAll(async () => {
    test.setTimeout(180_000);
    const site = createSite(files);
    Object.assign(served, site, await build(site));
    Object.assign(served, await serve('preview', site.root));
  });
  test.afterAll(() => {
    served.stop?.();
    served.remove?.();
  });
  return served;
}

/** Serves the Stratus site, which must have been built. The result has its `root` at once. */
export function servedStratus() {
  const served = { root: join(REPOSITORY, 'packages/site') };
  test.beforeAll(async () => Object.assign(served, await serve('preview', served.root)));
  test.afterAll(() => served.stop?.());
  return served;
}

export const filler = (paragraphs) =>
  'A paragraph that makes the page long enough to scroll.\n\n'.repeat(paragraphs);
