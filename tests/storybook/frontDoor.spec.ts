import { expect, openStory, preview, test } from '../support/storybook.ts';
import { indexOf } from '../support/storySweep.ts';

test('the landing page shows the theme, and its links lead to what exists', async ({ page, request }) => {
  await page.goto('./');
  const picture = preview(page).frameLocator('iframe[title="A guide page"]');
  await expect(picture.getByRole('navigation', { name: 'Docs sidebar' })).toBeVisible();
  const linked = await preview(page)
    .locator('.catalog a')
    .evaluateAll((links) => links.map(({ href }) => href.split('/').at(-1)));
  expect(linked).toEqual(expect.arrayContaining(['brand--editor', 'brand--all-pages', 'gallery--docs']));
  expect((await indexOf(request)).map(({ id }) => id)).toEqual(expect.arrayContaining(linked));
});

test('the gallery has every component, and a link keeps the mode', async ({ page, request }) => {
  await openStory(page, 'gallery--docs', 'mode:dark');
  const pages = (await indexOf(request)).filter(
    ({ type, tags }) => type === 'docs' && !tags.includes('mechanics') && !tags.includes('unattached-mdx'),
  );
  await expect(preview(page).getByRole('link')).toHaveCount(pages.length);
  await expect(preview(page).frameLocator('iframe[title="Admonition"]').getByRole('note')).toBeVisible();
  await preview(page).getByRole('link', { name: 'Card', exact: true }).click();
  await expect(preview(page).getByRole('heading', { level: 1 })).toHaveText('Card');
  await expect(page).toHaveURL(/theme-content-card--docs.*mode:dark/);
});

test('stories of mechanics are out of the sidebar, and still open by their address', async ({ page }) => {
  await openStory(page, 'theme-features-sidebar--default');
  await expect(page.getByRole('link', { name: 'Icons And Badges' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Branch Loads On Intent' })).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Provider' })).toHaveCount(0);
  await openStory(page, 'theme-features-sidebar--branch-loads-on-intent');
  await expect(preview(page).getByRole('link', { name: 'Deploy', exact: true })).toBeVisible();
});

test('the second brand has its own name and logo', async ({ page }) => {
  const logos = [];
  for (const [brand, name] of [
    ['stratus', 'Stratus'],
    ['fernwood', 'Fernwood'],
  ]) {
    await openStory(page, 'theme-layouts-page--navigation', `brand:${brand}`);
    const home = preview(page).getByRole('banner').getByRole('link', { name });
    logos.push(await home.locator('img').first().getAttribute('src'));
  }
  expect(logos[1]).not.toBe(logos[0]);
});
