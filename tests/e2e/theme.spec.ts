import { expect, filler, hydrated, open, servedSite, test, title } from '../support/browser.ts';
import { hold } from '../support/requests.ts';
import { config, PNG } from '../support/site.ts';

const chapters = Array.from({ length: 60 }, (_, index) => String(index + 1).padStart(2, '0'));

const site = servedSite({
  'lectern.config.ts': config({
    title: 'Acme',
    logo: { src: '/light.png', srcDark: '/dark.png', alt: 'Logo' },
    announcementBar: { id: 'launch', content: 'We have <b>launched</b>.' },
    navbar: {
      hideOnScroll: true,
      items: [
        { type: 'doc', docId: 'guide' },
        { type: 'dropdown', label: 'Products', items: [{ label: 'Anvils', to: '/anvils' }] },
        { type: 'html', value: '<em>Beta</em>' },
        { type: 'docsVersionDropdown', position: 'right' },
        { type: 'custom-contact', text: 'Contact sales', position: 'right' },
        {
          type: 'dropdown',
          label: 'Help',
          position: 'right',
          items: [{ type: 'custom-contact', text: 'Write to us' }, { type: 'custom-feedback' }],
        },
      ],
    },
    footer: { copyright: '© Acme' },
    labels: { tableOfContents: 'Contents' },
    theme: './theme.jsx',
  }),
  'theme.jsx': `import { useState } from 'react';
function Contact({ item }) {
  const [count, setCount] = useState(0);
  return <button onClick={() => setCount((window.contacts = count + 1))}>{item.text} {count}</button>;
}
const Feedback = () => <button onClick={() => document.querySelector('dialog').showModal()}>Feedback</button>;
export default {
  navbarItemTypes: { 'custom-contact': Contact, 'custom-feedback': Feedback },
  overrides: {
    Footer({ Default, ...props }) {
      globalThis.footerRenders = (globalThis.footerRenders ?? 0) + 1;
      return <><Default {...props} copyright={props.copyright + ' Holdings'} /><dialog>Tell us</dialog></>;
    },
  },
};`,
  'static/light.png': PNG,
  'static/dark.png': PNG,
  'docs/index.md':
    '# Home\n\n```js\nconst a = 1;\n```\n\n[in a tab](guide.mdx#on-linux), [in details](guide.mdx#small-print)',
  'docs/anvils.md': `# Anvils\n\n${filler(30)}## Sizes\n\n${filler(30)}## Weights\n\n${filler(30)}`,
  'docs/guide.mdx': `# Guide

${filler(30)}
<Tabs>
<TabItem value="mac" label="macOS">Use Homebrew.</TabItem>
<TabItem value="linux" label="Linux">

## On Linux

</TabItem>
</Tabs>

<details>
<summary>More</summary>

## Small print

</details>

${filler(30)}`,
  ...Object.fromEntries(chapters.map((number) => [`docs/manual/chapter${number}.md`, `# Chapter ${number}`])),
});

const DARK = 'rgb(14, 16, 21)';
const LIGHT = 'rgb(255, 255, 255)';
const PHONE = { width: 375, height: 700 };

const button = (page, name) => page.getByRole('button', { name });
const toggle = (page) => button(page, /colour mode/);
const sidebar = (page) => page.getByRole('navigation', { name: 'Docs sidebar' });
const expectCanvas = (page, color) => expect(page.locator('body')).toHaveCSS('background-color', color);

/** A turn is lost if it comes before the frame in which the page became scrollable. */
async function turnWheelUntil(page, distance, check) {
  await page.mouse.move(300, 400);
  await expect(() => page.mouse.wheel(0, distance).then(check)).toPass({ timeout: 10_000 });
}

async function expectPageWorks(page) {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('body')).toHaveCSS('pointer-events', 'auto');
  await turnWheelUntil(page, 300, async () => expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0));
}

const holdScripts = (page) => hold(page, '**/*.js');

test('stored choices hold from the first paint, and nothing moves when the scripts arrive', async ({
  page,
}) => {
  await open(page, site.url);
  await toggle(page).click();
  await toggle(page).click();
  await button(page, 'Close announcement').click();
  const icon = () => toggle(page).evaluate((element) => getComputedStyle(element, '::before').maskImage);
  const moon = await icon();
  expect(moon).not.toMatch(/circle|rect/);

  const release = await holdScripts(page);
  await page.reload({ waitUntil: 'commit' });
  await expect(title(page)).toBeVisible();
  await expectCanvas(page, DARK);
  await expect(page.getByRole('img', { name: 'Logo' })).toHaveAttribute('src', /dark/);
  await expect(page.getByText('const', { exact: true })).toHaveCSS('color', 'rgb(199, 166, 255)');
  await expect(page.getByText('We have launched.')).toBeHidden();
  expect(await icon()).toBe(moon);
  const before = await title(page).boundingBox();

  await release();
  await hydrated(page);
  await expect(toggle(page)).toHaveAccessibleName(/currently dark/);
  await expectCanvas(page, DARK);
  expect(await title(page).boundingBox()).toEqual(before);
});

test('the colour mode follows the device, and other tabs', async ({ page, context }) => {
  await open(page, site.url);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectCanvas(page, DARK);
  const other = await context.newPage();
  await open(other, site.url);
  await toggle(other).click();
  await expectCanvas(page, LIGHT);
  await expect(toggle(page)).toHaveAccessibleName(/currently light/);
});

const refusals = {
  'is forbidden': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  'is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  'holds rubbish': () => {
    for (const key of ['colorMode', 'dismissedAnnouncement', 'preferredVersion.default'])
      localStorage.setItem(`lectern.${key}`, '{"__proto__":');
  },
};

for (const [state, arrange] of Object.entries(refusals)) {
  test(`choices work, and outlive a navigation, when storage ${state}`, async ({ page }) => {
    await page.addInitScript(arrange);
    await open(page, site.url);
    await toggle(page).click();
    await toggle(page).click();
    await button(page, 'Close announcement').click();
    await sidebar(page).getByRole('link', { name: 'Anvils' }).click();
    await expect(title(page)).toHaveText('Anvils');
    await expectCanvas(page, DARK);
    await expect(page.getByText('We have launched.')).toBeHidden();
  });
}

test('a reader gets around by keyboard, and hears each new title', async ({ page }) => {
  await open(page, site.url);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to main content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await button(page, 'Products').press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Anvils' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Search documentation')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Anvils' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[aria-live="assertive"]')).toHaveText('Anvils | Acme');
  await expect(page.getByRole('main')).toBeFocused();
});

test('a press that comes before the menu’s code is not lost', async ({ page }) => {
  await open(page, site.url);
  const release = await holdScripts(page);
  await button(page, 'Products').press('ArrowDown');
  await release();
  await expect(page.getByRole('menuitem', { name: 'Anvils' })).toBeFocused();
});

test('a site’s own items, overrides and labels are in the HTML, and come alive', async ({ page }) => {
  expect(site.read('anvils/index.html')).toMatch(/Contact sales.*>Contents<.*© Acme Holdings/s);
  await open(page, site.url);
  await button(page, 'Contact sales 0').click();
  await expect(button(page, 'Contact sales 1')).toBeVisible();
  await page.evaluate(() => delete window.contacts);
  await button(page, 'Help').press('Enter');
  await expect(page.getByRole('menuitem', { name: /Write to us/ })).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => window.contacts)).toBe(1);
});

test('after a dialog that a menu opened, the page works and the menu’s button has the focus', async ({
  page,
}) => {
  await open(page, `${site.url}anvils/`);
  await button(page, 'Help').click();
  await button(page, 'Feedback').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Help')).toBeFocused();
  await expectPageWorks(page);
});

test('moving the focus through the navbar leaves the page where it is', async ({ page }) => {
  await open(page, `${site.url}anvils/#sizes`);
  const position = () => page.evaluate(() => scrollY);
  const before = await position();
  await sidebar(page)
    .getByRole('link')
    .first()
    .evaluate((link) => link.focus({ preventScroll: true }));
  await page.keyboard.press('Shift+Tab');
  await expect(toggle(page)).toBeFocused();
  await expect(toggle(page)).toBeInViewport();
  for (const key of ['Shift+Tab', 'Enter', 'ArrowDown', 'Escape', 'Shift+Tab'])
    await page.keyboard.press(key);
  expect(await position()).toBe(before);
});

for (const [link, heading] of [
  ['in a tab', 'On Linux'],
  ['in details', 'Small print'],
]) {
  test(`a link to a heading ${link} opens it and lands clear of the navbar`, async ({ page }) => {
    const top = async () => Math.round((await page.getByRole('heading', { name: heading }).boundingBox()).y);
    await open(page, site.url);
    await page.getByRole('link', { name: link }).click();
    await expect.poll(top).toBe(66);
    const url = page.url();
    await page.goto('about:blank');
    await open(page, url);
    await expect.poll(top).toBe(66);
  });
}

test('the navbar stays hidden on a jump up to an anchor, and returns on scrolling up', async ({ page }) => {
  await open(page, `${site.url}anvils/`);
  const navbar = page.getByRole('navigation', { name: 'Main' });
  const contents = page.getByRole('navigation', { name: 'Contents' });
  for (const name of ['Weights', 'Sizes']) {
    await contents.getByRole('link', { name }).click();
    await expect(contents.getByRole('link', { name })).toHaveAttribute('aria-current');
    await expect(page.getByRole('banner')).toHaveAttribute('data-hidden');
    await expect(navbar).not.toBeInViewport();
  }
  await turnWheelUntil(page, -10, async () =>
    expect(await page.getByRole('banner').getAttribute('data-hidden')).toBeNull(),
  );
  await expect(navbar).toBeInViewport();
});

test('the sidebar shows the current page before the scripts arrive, and keeps its place', async ({
  page,
}) => {
  const release = await holdScripts(page);
  await page.goto(`${site.url}manual/chapter50/`, { waitUntil: 'commit' });
  await expect(sidebar(page).getByRole('link', { name: 'Chapter 50' })).toBeInViewport();
  const position = () => sidebar(page).evaluate((element) => element.scrollTop);
  const before = await position();
  await release();
  await hydrated(page);
  await sidebar(page).getByRole('link', { name: 'Chapter 47' }).click();
  await expect(title(page)).toHaveText('Chapter 47');
  expect(await position()).toBe(before);
});

test('a branch opens in 1 ms when the reader prefers reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, site.url);
  await sidebar(page)
    .getByRole('button', { name: /manual/i })
    .click();
  await expect(sidebar(page).locator('[data-state="open"]')).toHaveCSS('animation-duration', '0.001s');
});

test('on paper there is only the article', async ({ page }) => {
  await open(page, `${site.url}anvils/`);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(title(page)).toBeVisible();
  await expectCanvas(page, LIGHT);
  await expect(
    page.getByRole('navigation').or(page.getByRole('contentinfo')).or(page.getByRole('region')),
  ).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('closing the menu gives back the focus, clicks and scrolling', async ({ page }) => {
    await open(page, `${site.url}anvils/`);
    await button(page, 'Open menu').click();
    await button(page, '← Back to main menu').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Products' }).click();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Open menu')).toBeFocused();
    await expectPageWorks(page);
  });

  test('the menu closes on navigation, and the new page has the focus', async ({ page }) => {
    await open(page, site.url);
    await button(page, 'Open menu').click();
    await page.getByRole('dialog').getByRole('link', { name: 'Anvils' }).click();
    await expect(title(page)).toHaveText('Anvils');
    await expect(page.getByRole('main')).toBeFocused();
    await expectPageWorks(page);
  });

  test('a tap that comes before any script opens the menu once they arrive', async ({ page }) => {
    const release = await holdScripts(page);
    await page.goto(site.url, { waitUntil: 'commit' });
    await button(page, 'Open menu').click();
    await release();
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('the menu closes when the window widens', async ({ page }) => {
    await open(page, `${site.url}anvils/`);
    await button(page, 'Open menu').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.setViewportSize({ width: 996, height: 700 });
    await expectPageWorks(page);
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('the navbar, its dropdowns and the sidebar can all be reached', async ({ page }) => {
      await page.goto(site.url);
      await button(page, 'Products').focus();
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(title(page)).toHaveText('Anvils');
      await page.getByRole('link', { name: 'Open menu' }).click();
      await expect(sidebar(page).getByRole('link', { name: 'Guide' })).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        PHONE.width,
      );
    });
  });
});

test('a click on a link renders the parts around the article once', async ({ page }) => {
  await open(page, site.url);
  const before = await page.evaluate(() => footerRenders);
  await sidebar(page).getByRole('link', { name: 'Anvils' }).click();
  await expect(title(page)).toHaveText('Anvils');
  expect(await page.evaluate(() => footerRenders)).toBe(before + 1);
});
