import { expect, onTestFinished, test } from 'vitest';
import { launchRenderer } from './renderer.mjs';

test.runIf(process.platform === 'linux')("the browser draws with our fonts, never the system's", async () => {
  const expected = {
    'system-ui': 'DejaVu Sans',
    'sans-serif': 'DejaVu Sans',
    'Georgia, serif': 'DejaVu Serif',
    'Menlo, monospace': 'DejaVu Sans Mono',
    'Liberation Mono, serif': 'DejaVu Serif',
  };
  const browser = await launchRenderer();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('DOM.enable');
  await devTools.send('CSS.enable');

  for (const [family, font] of Object.entries(expected)) {
    await page.setContent(`<p style="font-family: ${family}">Deploy ←</p>`);
    await page.screenshot();
    const { root } = await devTools.send('DOM.getDocument');
    const { nodeId } = await devTools.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'p' });
    const { fonts } = await devTools.send('CSS.getPlatformFontsForNode', { nodeId });
    expect(
      fonts.map(({ familyName }) => familyName),
      family,
    ).toEqual([font]);
  }
});
