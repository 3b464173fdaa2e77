import { entries } from '../../stories/catalog/entries/index.ts';
import { expect, openStory, preview, test } from '../support/storybook.ts';
import { indexOf, partOf } from '../support/storySweep.ts';

test.describe.configure({ mode: 'parallel' });

const section = (page, name) => preview(page).getByRole('region', { name, exact: true });
const framed = (area, title) => area.frameLocator(`iframe[title="${title}"]`);
const PARTS = 2;

for (let part = 0; part < PARTS; part++)
  test(`every Docs page finds and measures each part of its anatomy, part ${part + 1}`, async ({
    page,
    request,
  }) => {
    test.setTimeout(15 * 60_000);
    const pages = (await indexOf(request)).filter(
      ({ type, tags }) => type === 'docs' && tags.includes('autodocs') && !tags.includes('unattached-mdx'),
    );
    expect(pages.map(({ title }) => title).toSorted()).toEqual(Object.keys(entries).toSorted());
    await openStory(page, 'guide--colour');
    // Each frame starts Storybook anew, and other tests play the stories in the rest of them.
    await preview(page)
      .locator('head')
      .evaluate((head) => {
        head.insertAdjacentHTML(
          'beforeend',
          '<style>:not(.catalog-anatomy) > .catalog-stage { display: none }</style>',
        );
      });
    for (const { id, title } of partOf(pages, part, PARTS).filter((one) =>
      one.id.includes(process.env.LECTERN_STORIES ?? ''),
    )) {
      await preview(page)
        .locator('body')
        .evaluate((_, storyId) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('selectStory', { storyId }), id);
      await expect(preview(page).getByRole('heading', { level: 1 })).toHaveText(title.split('/').at(-1));
      const anatomy = section(page, 'Anatomy and measurements');
      await anatomy.scrollIntoViewIfNeeded();
      const measured = Object.keys(entries[title].anatomy).map(() => /[1-9]\d* × [1-9]/);
      await expect.soft(anatomy.locator('tbody tr'), title).toHaveText(measured);
    }
  });

test('a Docs page reads measurements, tokens and class names from the component', async ({ page }) => {
  await openStory(page, 'theme-content-admonition--docs');
  const anatomy = section(page, 'Anatomy and measurements');
  await anatomy.scrollIntoViewIfNeeded();
  await expect(anatomy).toContainText('×');
  const box = anatomy.getByRole('row', { name: /Box/ }).getByRole('cell');
  await expect(box).toHaveText([/Box/, /^704 × /, '16', '–', '10', '14 / 22 · 400']);
  const tokens = preview(page).getByRole('list', { name: 'Tokens' });
  await expect(tokens).toContainText('color-danger-soft #fef0f0');
  await expect(tokens).not.toContainText('size-navbar');
  await expect(preview(page).getByRole('list', { name: 'Class names' })).toContainText(
    '.lectern-admonition-title',
  );
});

test('a preview follows the mode, the direction, the brand and the controls', async ({ page }) => {
  await openStory(page, 'theme-features-announcementbar--docs');
  const frame = framed(section(page, 'Preview'), 'Preview');
  const bar = frame.getByRole('region', { name: 'Announcement' });
  await expect(bar).toBeVisible();
  async function choose(menu, option) {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('option', { name: option }).click();
  }
  await choose(/^Colour mode/, 'Dark');
  await expect(bar).toHaveCSS('color-scheme', 'dark');
  await expect(section(page, 'Preview')).toHaveCSS('color-scheme', 'dark');
  await choose(/^Text direction/, 'Right to left');
  await expect(bar).toHaveCSS('direction', 'rtl');
  await choose(/^Brand/, /Fernwood/);
  await expect(bar).toHaveCSS('font-family', /(?<!sans-)serif/);
  const content = preview(page)
    .getByRole('row', { name: /^content/ })
    .getByRole('textbox');
  await content.fill('');
  await content.pressSequentially('Closed on Monday');
  await expect(bar).toHaveText('Closed on Monday');
});

for (const [id, name] of [
  ['theme-features-mobile-menu--docs', 'Menu'],
  ['theme-features-search--docs', 'Search documentation'],
  ['api-reference-tryit--docs', 'POST /deployments/'],
])
  test(`${id} shows its dialogs, and neither scrolls nor takes the focus`, async ({ page }) => {
    await openStory(page, id);
    const body = preview(page).locator('body');
    const place = () => body.evaluate(() => [scrollY, document.activeElement.localName]);
    await expect(framed(section(page, 'Preview'), 'Preview').getByRole('dialog', { name })).toBeVisible();
    expect(await place()).toEqual([0, 'body']);

    // With the frames below the window's edge, where any focus in them would scroll to it.
    const heading = section(page, 'States').getByRole('heading');
    await heading.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    const before = await place();
    const second = section(page, 'States').locator('iframe').nth(1).contentFrame();
    await expect(second.getByRole('dialog')).toBeVisible();
    expect(await place()).toEqual(before);
  });

test('a navbar item is edited on the Docs page, and its config follows', async ({ page }) => {
  await openStory(page, 'theme-features-navbar-items--docs');
  const link = section(page, 'Link');
  await link.getByText('Edit this item').click();
  await link
    .getByRole('row', { name: /^label/ })
    .getByRole('textbox')
    .fill('Join us');
  await expect(framed(link, 'Link').getByRole('link', { name: 'Join us' })).toBeVisible();
  await expect(link.locator('pre')).toContainText('label: "Join us"');
});
