import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, filler, open, servedSite, test, title, watchForReload } from '../support/browser.ts';
import { requestsOf } from '../support/requests.ts';
import { config, createSite, serve } from '../support/site.ts';

const pages = {
  'docs/index.md': '# Home\n\n[Rich](./rich.md)',
  'docs/rich.md': `# Rich

A <Term definition="One copy of an app.">replica</Term> stops on <Kbd>Ctrl+C</Kbd>.

<Figure caption="The plan">

![Plan](./plan.svg)

</Figure>

<Video src="https://youtu.be/abc" title="Tour" />

\`\`\`js fold
${'run();\n'.repeat(60)}stop(); // [!code ++]
\`\`\`

${filler(30)}`,
  'docs/plan.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="200"/>',
};

const site = servedSite(pages);
const withFeedback = servedSite({
  ...pages,
  'docs/quiet.md': '---\nfeedback: false\n---\n# Quiet',
  'lectern.config.ts': config({ feedback: { endpoint: '/feedback' } }),
});
const withCallback = servedSite({
  ...pages,
  'docs/own.mdx':
    'export const key = "Tab";\n\n# Own\n\nPress <Kbd {...{ children: key }} /> or {<Kbd>Esc</Kbd>}.',
  'theme.js': 'export default { onFeedback: (answer) => void (window.answer = answer) };',
  'lectern.config.ts': config({ theme: './theme.js' }),
});

test('only a page that uses an extra loads it, and the output has no others', async ({ page }) => {
  const requests = requestsOf(page, (request) => /\/page-/.test(request.url()));
  await open(page, site.url);
  await expect(page.getByText('Was this page helpful?')).toHaveCount(0);
  expect(requests).toEqual([]);

  const expectNoReload = await watchForReload(page);
  await page.getByRole('main').getByRole('link', { name: 'Rich', exact: true }).click();
  await expect(page.getByRole('figure')).toHaveText('The plan');
  await expect(page.getByText('stop();')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expectNoReload();
  expect(
    readdirSync(join(site.root, 'dist/assets')).filter((name) => /FileTree|Feedback/.test(name)),
  ).toEqual([]);
});

test('Escape closes a definition and an enlarged picture', async ({ page }) => {
  await open(page, `${site.url}rich/`);
  await page.getByRole('button', { name: 'replica' }).focus();
  await expect(page.getByRole('tooltip')).toHaveText('One copy of an app.');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const enlarged = page.getByRole('dialog').getByRole('img');
  await expect.poll(async () => (await enlarged.boundingBox())?.width).toBeGreaterThan(1000);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Enlarge the picture' })).toBeFocused();
});

test("a video's host hears nothing until it is played", async ({ page }) => {
  const requests = requestsOf(page, (request) => request.url().includes('youtu'));
  await page.route('https://www.youtube-nocookie.com/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'Playing' }),
  );
  await open(page, `${site.url}rich/`);
  expect(requests).toEqual([]);
  await page.getByRole('link', { name: 'Play the video: Tour' }).click();
  await expect(page.getByTitle('Tour').contentFrame().getByText('Playing')).toBeVisible();
});

test('folding a long block again leaves its button in view', async ({ page }) => {
  await open(page, `${site.url}rich/`);
  await page.getByRole('button', { name: 'Show all lines' }).click();
  await page.getByRole('button', { name: 'Show fewer lines' }).click();
  await expect(page.getByRole('button', { name: 'Show all lines' })).toBeInViewport();
});

test('feedback is posted, can be sent again after a failure, and starts anew on the next page', async ({
  page,
}) => {
  const posted = [];
  await page.route('**/feedback', (route) => {
    posted.push(route.request().postDataJSON());
    return route.fulfill({ status: posted.length === 1 ? 503 : 204 });
  });
  await open(page, withFeedback.url);
  await page.getByRole('button', { name: 'No', exact: true }).click();
  await expect(page.getByText('This could not be sent.')).toBeVisible();
  await page.getByRole('textbox').fill('Too <short>');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText('Thank you for your comment.')).toBeVisible();
  expect(posted[1]).toEqual({
    id: posted[0].id,
    path: '/',
    title: 'Home',
    helpful: false,
    comment: 'Too <short>',
  });

  await page.getByRole('main').getByRole('link', { name: 'Rich', exact: true }).click();
  await expect(title(page)).toHaveText('Rich');
  await expect(page.getByRole('button', { name: 'No', exact: true, pressed: false })).toBeVisible();
  await open(page, `${withFeedback.url}quiet/`);
  await expect(page.getByText('Was this page helpful?')).toHaveCount(0);
});

test("with a site's own code, extras work in it and the theme module takes the feedback", async ({
  page,
}) => {
  await open(page, `${withCallback.url}own/`);
  await expect(page.locator('kbd kbd')).toHaveText(['Tab', 'Esc']);
  await page.getByRole('button', { name: 'Yes' }).click();
  await expect.poll(() => page.evaluate(() => window.answer)).toMatchObject({ path: '/own/', helpful: true });
});

test('in dev, code from a file beside the site follows its edits', async ({ page }) => {
  const repository = createSite({
    '.git/HEAD': '',
    'examples/app.js': 'before();',
    'site/docs/index.md': '# Home\n\n```js file=../../examples/app.js\n```',
  });
  const server = await serve('dev', join(repository.root, 'site'));
  try {
    await open(page, server.url);
    await expect(page.getByText('before();')).toBeVisible();
    // The watcher takes a file outside the site on shortly after its first use.
    await expect(async () => {
      repository.write({ 'examples/app.js': 'after();' });
      await expect(page.getByText('after();')).toBeVisible({ timeout: 1000 });
    }).toPass();
  } finally {
    server.stop();
    repository.remove();
  }
});
