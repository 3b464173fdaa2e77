import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { axeViolations } from '../support/axe.ts';
import { createSite, lectern, PNG } from '../support/site.ts';

const guide = ({ word, port, price, hidden, answer }) => `# Guide

Deploy on ${word} if you can.

\`\`\`js showLineNumbers
const host = 'localhost';
const port = ${port};
\`\`\`

| Plan | Price |
| --- | --- |
| Team | ${price} |

![Chart](/chart.png)

<Tabs>
  <TabItem value="npm" label="npm">Use npm.</TabItem>
  <TabItem value="yarn" label="Yarn">Use the ${hidden} Yarn.</TabItem>
</Tabs>

<details>
  <summary>Why?</summary>

  Because it is ${answer} that way.
</details>
`;
const TAG = '<img src=x onerror=alert(1)>';

const files = {
  'docs/index.md': '# Home',
  'docs/guide.mdx': guide({ word: 'Monday', port: 80, price: 'ten', hidden: 'classic', answer: 'faster' }),
  'docs/other.md': '# Other\n\nType a tag in the field.',
  'static/chart.png': PNG,
  'lectern.config.ts': `export default { base: '/help/', accent: { light: '#2450d6', dark: '#8fb0ff' } };`,
};
let site, reportUrl, result;

test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  test.setTimeout(300_000);
  site = createSite(files);
  reportUrl = pathToFileURL(join(site.root, 'lectern-diff/index.html')).href;
  await site.buildCleanly();
  site.write({
    'docs/guide.mdx': guide({
      word: 'Friday',
      port: 443,
      price: 'twelve',
      hidden: 'modern',
      answer: 'safer',
    }),
    'docs/other.md': `# Other\n\nType \`${TAG}\` in the field.`,
    'static/chart.png': Buffer.concat([PNG, Buffer.from('other bytes')]),
    'lectern.config.ts': `export default { base: '/help/', accent: { light: '#2450d6', dark: '#5fd6c3' } };`,
  });
  const flags = ['--fail-on', 'pixels', '--max-screenshots', '0'];
  result = await lectern(['diff', '--against', 'dist', ...flags], site.root);
});
test.afterAll(() => site.remove());

test('the key goes through every change, also into tabs and details, and on to the next page', async ({
  page,
}) => {
  const faults = [];
  const status = page.getByRole('navigation', { name: 'Changes' }).getByRole('status');
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('requestfailed', (request) => {
    // Leaving a page cancels the pictures that are still loading. A missing file has another error.
    if (request.failure().errorText !== 'net::ERR_ABORTED') faults.push(request.url());
  });
  await page.goto(reportUrl);
  await page.keyboard.press('n');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1, name: 'Guide' })).toBeVisible();
  await expect(status).toHaveText('6 changes');
  await page.getByRole('tab', { name: 'npm' }).click();

  for (const [index, text] of ['Monday', 'const port = 80;', 'ten', '', 'classic', 'faster'].entries()) {
    await page.keyboard.press('n');
    await expect(status).toHaveText(`Change ${index + 1} of 6`);
    await expect(page.locator(':focus')).toHaveText(text);
    await expect(page.locator(':focus')).toBeInViewport();
  }
  await expect(page.getByRole('insertion').getByRole('img', { name: 'Chart' })).toHaveJSProperty(
    'naturalWidth',
    3,
  );
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /Inter/);
  await page.keyboard.press('n');
  await expect(page.getByRole('insertion')).toHaveText(TAG);
  await page.goBack();
  await expect(status).toHaveText('Change 6 of 6');
  expect(faults).toEqual([]);
});

test('a colour that only the dark mode has shows only in the dark screenshots', async ({ page }) => {
  expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('--fail-on pixels') });
  await page.goto(reportUrl);
  const views = page.getByRole('radiogroup', { name: 'View of /', exact: true });
  await expect(views).toHaveText('Dark');
  const picture = page.getByRole('img', { name: 'Difference: /, Dark' });
  await picture.scrollIntoViewIfNeeded();
  await expect(picture).toHaveJSProperty('naturalWidth', 1280);
});

for (const colorScheme of ['light', 'dark'] as const)
  test(`the report passes axe and fits a phone, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 700 });
    await page.goto(reportUrl);
    await expect(page.getByRole('insertion').filter({ hasText: TAG })).toBeVisible();
    for (const link of ['Guide', 'Report']) {
      expect(await axeViolations(page, { preload: false })).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
      await page.getByRole('link', { name: link, exact: true }).first().click();
      await page.waitForLoadState();
    }
  });
