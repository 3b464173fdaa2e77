import { expect, open, servedStratus, test } from '../support/browser.ts';
import { PNG } from '../support/site.ts';

const site = servedStratus();

for (const api of ['apps', 'iam', 'billing', 'legacy'])
  test(`every form of the ${api} explorer succeeds as it opens, given its files`, async ({ page }) => {
    test.setTimeout(300_000);
    await open(page, `${site.origin}/api/${api}/`);
    const rows = page.locator('.lectern-api-explorer-operation');
    await rows.first().waitFor();
    const refused = [];
    for (const row of await rows.all()) {
      const toggle = row.locator('button[aria-expanded]').first();
      await toggle.dispatchEvent('click');
      const send = row.locator('button[type="submit"]');
      await send.waitFor();
      for (const file of await row.locator('input[type="file"]').all())
        await file.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: PNG });
      await send.dispatchEvent('click');
      const status = await row.locator('output .lectern-badge').textContent();
      if (!status.startsWith('2'))
        refused.push(`${await toggle.textContent()}: ${await row.locator('form pre').first().textContent()}`);
      // The next form may need what this one deleted.
      await row.getByRole('button', { name: 'Reset sandbox' }).dispatchEvent('click');
      await toggle.dispatchEvent('click');
    }
    expect(refused).toEqual([]);
  });
