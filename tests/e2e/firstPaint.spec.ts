import { expect, hydrated, servedSite, test, title } from '../support/browser.ts';
import { hold, requestsOf } from '../support/requests.ts';

const site = servedSite({
  'index.md': `# Home\n\n${'Run `deploy` **now**.\n\n- With `--force`\n\n'.repeat(4)}| Flag |\n| - |\n| Use \`-f\` |\n\n## The \`end\`\n\nLast.`,
  ...Object.fromEntries(
    Array.from({ length: 60 }, (_, index) => [`p${index + 10}.md`, `# Page ${index + 10}`]),
  ),
});

test('no text moves up or down when the fonts arrive', async ({ page }) => {
  const release = await hold(page, '**/*.woff2');
  await page.goto(site.url, { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  const position = async () => (await page.getByText('Last.').boundingBox()).y;
  const before = await position();
  await release();
  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(loaded).toEqual(expect.arrayContaining(['Inter Variable', 'Geist Mono Variable']));
  expect(await position()).toBe(before);
});

test('slow styles have the line to themselves, and the sidebar opens at the current page without React', async ({
  page,
}) => {
  const later = requestsOf(page, (request) => /\.js(on)?\b/.test(request.url()));
  const releaseStyles = await hold(page, '**/*.css');
  const releaseScripts = await hold(page, '**/*.js');
  await page.goto(`${site.url}p60/`, { waitUntil: 'commit' });
  await page.locator('#lectern-boot').waitFor({ state: 'attached' });
  expect(later).toEqual([]);

  await releaseStyles();
  await expect(title(page)).toHaveText('Page 60');
  await expect(page.getByRole('link', { name: 'Page 60' })).toBeInViewport();
  await releaseScripts();
  await hydrated(page);
});
