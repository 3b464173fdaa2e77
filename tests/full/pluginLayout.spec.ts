import { expect, open, servedSite, test, title, watchForReload } from '../support/browser.ts';
import { manualSite } from '../support/pluginManual.ts';

const site = servedSite(manualSite);

async function expectWorkingRecipe(page) {
  await expect(title(page)).toHaveText('Soup');
  await expect(page.getByRole('main')).toContainText('This takes 20 minutes.');
  await page.getByRole('button', { name: 'Stirred 0 times' }).click();
  await page.getByRole('button', { name: 'Mark as done' }).click();
  await expect(page.getByRole('main').getByRole('button')).toHaveText(['Stirred 1 times', 'Done']);
}

test("a plugin's MDX page hydrates, with the code of its layout and its own", async ({ page }) => {
  await open(page, `${site.url}recipes/soup/`);
  await expectWorkingRecipe(page);
});

test('a link from a docs page opens it in place', async ({ page }) => {
  await open(page, site.url);
  const expectNoReload = await watchForReload(page);
  await page.getByRole('link', { name: 'the soup' }).click();
  await expectWorkingRecipe(page);
  await expectNoReload();
});
