import { readFileSync } from 'node:fs';
import { expect, hydrated, open, servedSite, test, title } from '../support/browser.ts';
import { hold, requestsOf } from '../support/requests.ts';
import { config } from '../support/site.ts';

const font = (family) =>
  readFileSync(
    `packages/theme/node_modules/@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`,
  );
const fence = '```';
const SENTENCE = 'Each push builds an image, runs its release commands and replaces the containers.';

const site = servedSite({
  'lectern.config.ts': config({
    base: '/help/',
    preset: 'paper',
    accent: '#b42318',
    codeColors: { background: '#101820', keyword: '#ffcc00' },
    fonts: { text: 'fonts/text.woff2', heading: 'fonts/heading.woff2' },
    radius: 20,
  }),
  'fonts/text.woff2': font('inter'),
  'fonts/heading.woff2': font('geist-mono'),
  'docs/index.md': `# Home

<span>${SENTENCE}</span>

:::info
Certificates renew themselves.
:::

${fence}js {2}
const port = 80;
listen(port); // ${'and so on '.repeat(20)}
${fence}`,
  'docs/guides/domains.md': '# Domains',
  'docs/guides/domain-plans.md': '---\nunlisted: true\n---\n\n# Domain plans',
});

test("a brand's keys reach the page, in both modes and on paper", async ({ page }) => {
  await open(page, site.url);
  const block = page.locator('.lectern-code-block');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(252, 249, 242)');
  await expect(title(page)).toHaveCSS('font-family', /^"Geist Mono", /);
  await expect(block).toHaveCSS('border-radius', '20px');
  for (const colorScheme of ['light', 'dark']) {
    await page.locator('html').evaluate((html, mode) => (html.dataset.theme = mode), colorScheme);
    await expect(block).toHaveCSS('background-color', 'rgb(16, 24, 32)');
    await expect(block.getByText('const')).toHaveCSS('color', 'rgb(255, 204, 0)');
  }
  await page.emulateMedia({ media: 'print' });
  await expect(block).toHaveCSS('background-color', 'rgb(246, 241, 230)');
});

test('under a red accent, info and a marked line are more blue than red', async ({ page }) => {
  await open(page, site.url);
  for (const part of [page.getByRole('note'), page.locator('mark')]) {
    const color = await part.evaluate((element) => getComputedStyle(element).backgroundColor);
    const [red, , blue] = color.match(/\d+/g).map(Number);
    expect(blue).toBeGreaterThan(red);
  }
});

test('code fades only at an edge that hides more', async ({ page }) => {
  await open(page, site.url);
  const code = page.locator('pre');
  await expect(code).toHaveCSS('mask-image', /0\) 0px, .* calc\(100% - 40px\)/);
  await code.evaluate((pre) => pre.scrollTo(pre.scrollWidth, 0));
  await expect(code).toHaveCSS('mask-image', /0\) 40px, .* 100%/);
});

test("text keeps its size when the site's own font arrives, and the theme's font is not fetched", async ({
  page,
}) => {
  const fonts = requestsOf(page, (request) => request.url().endsWith('.woff2'));
  const release = await hold(page, '**/*.woff2');
  await page.goto(site.url, { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  const size = () =>
    page.getByText(SENTENCE).evaluate((span) => ({
      width: [...span.getClientRects()].reduce((sum, { width }) => sum + width, 0),
      top: span.getBoundingClientRect().top,
    }));
  const before = await size();
  await release();
  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(loaded).toEqual(expect.arrayContaining(['Inter', 'Inter Fallback 1']));
  const after = await size();
  expect(after.top).toBe(before.top);
  expect(Math.abs(after.width / before.width - 1)).toBeLessThan(0.02);
  expect(fonts.map((url) => /help\/assets\/([a-z]+)-/.exec(url)[1]).sort()).toEqual(['heading', 'text']);
});

test('the not-found page offers the nearest listed page, and no other page loads its code', async ({
  page,
}) => {
  const requests = requestsOf(page, (request) => /NearestPages|404\.json/.test(request.url()));
  await open(page, site.url);
  expect(requests).toEqual([]);
  await open(page, `${site.url}guide/domian/`);
  const main = page.getByRole('main');
  await expect(main.getByRole('link')).toHaveText(['Go to the home page', 'Search the docs', 'Domains']);
  await expect(main.getByRole('link', { name: 'Search the docs' })).toHaveAttribute(
    'href',
    '/help/search/?q=domian',
  );
  expect(site.read('404.json')).not.toContain('domain-plans');
  await main.getByRole('link', { name: 'Domains' }).click();
  await expect(title(page)).toHaveText('Domains');
});
