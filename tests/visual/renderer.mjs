import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { launchOptions } from '../../scripts/browser.mjs';

const SAME_PIXELS_EVERYWHERE = [
  '--disable-lcd-text',
  '--font-render-hinting=none',
  '--force-color-profile=srgb',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--disable-gpu',
];

export const launchRenderer = () =>
  chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, ...SAME_PIXELS_EVERYWHERE],
    env: { ...process.env, FONTCONFIG_FILE: fileURLToPath(new URL('fonts.conf', import.meta.url)) },
  });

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
