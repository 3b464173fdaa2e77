import { expect, openStory, preview, test } from '../support/storybook.ts';
import { indexOf, partOf, showStory } from '../support/storySweep.ts';

test.describe.configure({ mode: 'parallel' });

const START = 'guide--colour';
const PARTS = 2;
const toolbars = {
  'in a 1280 px window': '',
  'with the Phone viewport': 'viewport.value:phone',
};

for (const [name, globals] of Object.entries(toolbars))
  for (let part = 0; part < PARTS; part++)
    test(`every story passes ${name}, part ${part + 1}`, async ({ page, request }) => {
      test.setTimeout(15 * 60_000);
      const stories = (await indexOf(request)).filter(({ type }) => type === 'story');
      expect(stories.length).toBeGreaterThan(300);
      const ids = partOf(stories, part, PARTS).map(({ id }) => id);
      await openStory(page, ids[0] === START ? 'guide--spacing' : START, globals);
      for (const id of ids.filter((one) => one.includes(process.env.LECTERN_STORIES ?? '')))
        expect.soft(await showStory(page, id), id).toBeUndefined();
    });

test("the navbar's stories pass in dark mode, right to left and another brand", async ({ page, request }) => {
  test.setTimeout(5 * 60_000);
  const stories = (await indexOf(request)).filter(
    ({ type, id }) => type === 'story' && id.includes('navbar'),
  );
  expect(stories.length).toBeGreaterThan(25);
  await openStory(page, START, 'mode:dark;direction:rtl;brand:fernwood');
  for (const { id } of stories) expect.soft(await showStory(page, id), id).toBeUndefined();
});

for (const [name, globals] of Object.entries(toolbars))
  test(`the navbar's stories show their items, and the panel says that they pass, ${name}`, async ({
    page,
  }) => {
    await openStory(page, 'theme-features-navbar-items--every-type', globals);
    await expect(preview(page).getByText('All systems go')).toBeVisible();
    await expect(preview(page).getByRole('link', { name: /^Blog/ })).toBeInViewport();
    await expect(page.locator('#storybook-preview-iframe')).toBeInViewport({ ratio: 0.99 });
    await expect(preview(page).getByRole('button', { name: 'Open menu' })).toBeHidden();
    await page.getByRole('tab', { name: /^Interactions/ }).click();
    await expect(page.getByText(/^Pass$/i)).toBeVisible();
  });
