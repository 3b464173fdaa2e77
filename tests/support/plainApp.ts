import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, title, watchForReload } from './browser.ts';
import { REPOSITORY } from './site.ts';

export const PLAIN_APP = join(REPOSITORY, 'tests/fixtures/plain-app');

/** Builds the app in `root` with Vite alone, against whichever theme is installed there, and uses it. */
export async function checkPlainApp(page, root) {
  const outDir = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  const options = { root, configFile: false, logLevel: 'error', build: { outDir }, preview: { port: 0 } };
  let server;
  try {
    await build(options);
    server = await preview(options);
    await browse(page, server.resolvedUrls.local[0]);
  } finally {
    await server?.close();
    rmSync(outDir, { recursive: true, force: true });
  }
}

async function browse(page, url) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(url);
  await expect(title(page)).toHaveText('Welcome');
  await expect(title(page)).toHaveCSS('font-size', '36px');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(14, 16, 21)');

  const expectNoReload = await watchForReload(page);
  await page.getByRole('button', { name: 'Products' }).click();
  await page.getByRole('menuitem', { name: 'Anvils' }).click();
  await expect(title(page)).toHaveText('Anvils');
  await expect(page.getByRole('link', { name: 'Anvils' })).toHaveAttribute('aria-current', 'page');
  await expectNoReload();

  await page.getByRole('button', { name: /colour mode/ }).click();
  await page.reload();
  await expect(title(page)).toHaveText('Anvils');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
}
