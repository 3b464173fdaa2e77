import { test } from '../support/browser.ts';
import { checkPlainApp, PLAIN_APP } from '../support/plainApp.ts';

test('the theme works in a Vite and React app, with no plugin and no builder', async ({ page }) => {
  await checkPlainApp(page, PLAIN_APP);
});
