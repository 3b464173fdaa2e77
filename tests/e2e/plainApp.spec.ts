import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, test, title, watchForReload } from '../support/browser.ts';
import { REPOSITORY } from '../support/site.ts';

let outDir;
let server;

test.beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  const options = {
    root: join(REPOSITORY, 'tests/fixtures/plain-app'),
    configFile: false,
    logLevel: 'error',
    build: { outDir },
    preview: { port: 0 },
  };
  await build(options);
  server = await preview(options);
});

test.afterAll(async () => {
  await server?.close();
  rmSync(outDir, { recursive: true, force: true });
});

test('the theme works in a Vite and React app, with no plugin and no builder', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(server.resolvedUrls.local[0]);
  await expect(title(page)).toHaveText('Welcome');
  await expect(title(page)).toHaveCSS('font-size', '36px');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(14, 16, 21)');

  const wasNotReloaded = await watchForReload(page);
  await page.getByRole('button', { name: 'Products' }).click();
  await page.getByRole('menuitem', { name: 'Anvils' }).click();
  await expect(title(page)).toHaveText('Anvils');
  await expect(page.getByRole('link', { name: 'Anvils' })).toHaveAttribute('aria-current', 'page');
  await wasNotReloaded();

  await page.getByRole('button', { name: /colour mode/ }).click();
  await page.reload();
  await expect(title(page)).toHaveText('Anvils');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});
