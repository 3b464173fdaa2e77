import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { launchOptions } from '../scripts/browser.mjs';
import { median } from './measure.mjs';
import { LECTERN } from './paths.mjs';

const EDITS = 7;

/**
 * In ms: from starting `lectern dev` to a page on screen, and the median from saving an edit to seeing it.
 * `withText` puts a text into the file's source, and `pause` is the time between edits.
 */
export async function measureDevServer(
  folder,
  route,
  file,
  { withText = (source, text) => `${source}\n${text}\n`, pause = 500 } = {},
) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  const original = readFileSync(file, 'utf8');
  const started = performance.now();
  const server = spawn(process.execPath, [LECTERN, 'dev', folder, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [announcement] = await once(server.stdout, 'data');
    await page.goto(new URL(route, /http\S+/.exec(announcement)[0]).href, { waitUntil: 'commit' });
    await page.locator('h1').waitFor();
    const firstPage = performance.now() - started;
    await page.locator('html[data-hydrated]').waitFor();

    const edits = [];
    for (let count = 0; count < EDITS; count++) {
      const text = `Edit number ${count}`;
      await page.waitForTimeout(pause);
      const watcher = await page.evaluateHandle((wanted) => {
        const seenAt = new Promise((resolve) => {
          const look = () =>
            document.body.textContent.includes(wanted) ? resolve(Date.now()) : requestAnimationFrame(look);
          look();
        });
        return { seenAt };
      }, text);
      const savedAt = Date.now();
      writeFileSync(file, withText(original, text));
      edits.push((await watcher.evaluate(({ seenAt }) => seenAt)) - savedAt);
    }
    return { firstPage, edit: median(edits) };
  } finally {
    server.kill();
    writeFileSync(file, original);
    await browser.close();
  }
}
