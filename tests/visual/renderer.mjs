import { createHash } from 'node:crypto';

const PROBE = ['system-ui', 'serif', 'monospace']
  .map((family) => `<p style="font-family:${family}">Hamburgefonstiv ← ↩ ⌘ ├─ 资料 설치 مرحبا</p>`)
  .join('');

/** Names all that decides the pixels besides our code: the browser, the system, and the fonts behind ours. */
export async function describeRenderer(browser) {
  const page = await browser.newPage({ viewport: { width: 400, height: 120 } });
  await page.setContent(PROBE);
  const fonts = createHash('sha256')
    .update(await page.screenshot())
    .digest('hex')
    .slice(0, 8);
  await page.close();
  return `Chromium ${browser.version()} (${process.platform} ${process.arch}, fonts ${fonts})`;
}
