import { expect, open, servedSite, test, title } from '../support/browser.ts';
import { json, ok, openapi } from '../support/openapi.ts';

const version = (name, required) =>
  openapi({
    info: { title: 'Shop', version: name },
    paths: {
      '/orders': {
        post: {
          operationId: 'createOrder',
          summary: 'Create an order',
          tags: ['orders'],
          requestBody: json({ properties: { item: { type: 'string' } }, required }),
          responses: ok,
        },
      },
    },
  });

const site = servedSite({
  'lectern.config.ts': `import { apiReference } from '@lectern/api-reference/plugin';
const api = { route: '/api/', description: 'v2.json', changelog: ['v1.json'], languages: ['curl', 'go', 'csharp'] };
export default { base: '/help/', plugins: [apiReference(api)] };`,
  'docs/index.md': '# Home',
  'v1.json': version('1.0', []),
  'v2.json': version('2.0', ['item']),
});

test('a sample is fetched when its tab is chosen, again on Retry, and on the next visit', async ({
  page,
}) => {
  let requests = 0;
  await page.route('**/sample-code/*', (route) => (++requests === 1 ? route.abort() : route.continue()));
  await open(page, `${site.origin}/help/api/orders/`);
  await expect(page.getByRole('tabpanel', { name: 'curl' })).toContainText('"item": "string"');
  expect(requests).toBe(0);

  await page.getByRole('tab', { name: 'curl' }).press('ArrowRight');
  await page.getByRole('tabpanel', { name: 'Go' }).getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Go' })).toContainText('http.NewRequest("POST"');
  await page.getByRole('tab', { name: 'C#' }).click();
  await expect(page.getByRole('tabpanel', { name: 'C#' })).toContainText('HttpMethod.Post');
  expect(requests).toBe(2);

  await page.reload();
  await expect(page.getByRole('tabpanel', { name: 'C#' })).toContainText('HttpMethod.Post');
});

test('the sidebar leads to the changelog, and a change to its operation', async ({ page }) => {
  await open(page, `${site.origin}/help/api/`);
  await page.getByRole('link', { name: 'Changelog', exact: true }).click();
  await expect(title(page)).toHaveText('Changelog');
  await expect(page.getByText('Compared with version 1.0')).toContainText('1 breaking change');
  const change = page.getByRole('listitem').filter({ hasText: 'Now required.' });
  await change.getByRole('link', { name: '/orders' }).click();
  await expect(page).toHaveURL(`${site.origin}/help/api/orders/#createOrder`);
});
