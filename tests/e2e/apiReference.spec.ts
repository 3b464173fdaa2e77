import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, open, servedSite, servedStratus, test, title, watchForReload } from '../support/browser.ts';
import { json, openapi, ref } from '../support/openapi.ts';

const site = servedStratus();
const DEPLOYMENTS = '/api/apps/deployments/';

const operation = (page, name) =>
  page.locator('section').filter({ has: page.getByRole('heading', { name, exact: true }) });

const read = (path) => readFileSync(join(site.root, 'dist', path));

/** The scripts that a page's HTML loads or preloads. */
function scriptsOf(route) {
  const urls = new Set(String(read(`${route}index.html`)).match(/(?<=(?:src|href)=")\/assets\/[^"]+\.js/g));
  return { urls, bytes: [...urls].reduce((sum, url) => sum + gzipSync(read(url)).length, 0) };
}

test('a resource page loads at most 15 kB more JavaScript than a guide, and a guide none of the reference', async ({
  page,
}) => {
  const [guide, resource] = ['/features/environments/', DEPLOYMENTS].map(scriptsOf);
  expect(resource.bytes).toBeGreaterThan(guide.bytes);
  expect(resource.bytes - guide.bytes).toBeLessThanOrEqual(15_000);

  // From disk, since the browser drops a response's body when it leaves the page.
  let code = '';
  page.on('request', (request) => {
    if (/\.(js|css)$/.test(request.url())) code += read(new URL(request.url()).pathname);
  });
  await open(page, `${site.origin}/features/environments/`);
  expect(code).not.toContain('lectern-api-');
  await open(page, site.origin + DEPLOYMENTS);
  expect(code).toContain('lectern-api-');
  expect(code).not.toContain('opblock');
});

test('the navbar leads to a resource, whose styles arrive with it', async ({ page }) => {
  await open(page, `${site.origin}/`);
  const expectNoReload = await watchForReload(page);
  await page.getByRole('button', { name: 'API Reference' }).click();
  await page.getByRole('menuitem', { name: 'Apps' }).click();
  await page.getByRole('link', { name: 'Deployments 7 operations' }).click();
  await expect(title(page)).toHaveText('Deployments');
  await page.getByRole('link', { name: 'Create a deployment POST /' }).click();
  const create = operation(page, 'Create a deployment');
  await expect(create.getByRole('tabpanel', { name: 'curl' })).toBeInViewport();
  await create.getByRole('tab', { name: 'Python' }).click();
  await expect(operation(page, 'List deployments').getByRole('tabpanel', { name: 'Python' })).toContainText(
    'requests.get',
  );
  await expectNoReload();
});

test('a link to a nested field opens what it is folded in', async ({ page }) => {
  await open(page, `${site.origin}${DEPLOYMENTS}#listDeployments.200.body.results.percent`);
  await expect(operation(page, 'List deployments').getByRole('link', { name: 'percent' })).toBeInViewport();
});

test('a link to a status selects it among the fields and among the samples', async ({ page }) => {
  await open(page, `${site.origin}${DEPLOYMENTS}#createDeployment.401`);
  const create = operation(page, 'Create a deployment');
  await expect(create.getByRole('tab', { name: '401', selected: true })).toHaveCount(2);
  await expect(create.getByRole('tablist', { name: 'Responses' })).toBeInViewport();
});

test('the copy button gives the path alone', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, site.origin + DEPLOYMENTS);
  await operation(page, 'Get a deployment').getByRole('button', { name: /Copy/ }).first().press('Enter');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('/deployments/{uuid}/');
});

test('the sidebar marks the operation that the reader has scrolled to', async ({ page }) => {
  await open(page, site.origin + DEPLOYMENTS);
  const marked = page.locator('.lectern-sidebar [aria-current="location"]');
  for (const [name, method] of [
    ['Get a deployment', 'GET'],
    ['Create a deployment', 'POST'],
  ]) {
    await page.getByRole('heading', { name, exact: true }).evaluate((heading) => heading.scrollIntoView());
    await expect(marked).toHaveText(`${name} ${method}`);
    await expect(marked).toBeInViewport();
  }
});

test("on a phone the samples come before the response's fields, and their lines stay whole", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, site.origin + DEPLOYMENTS);
  const create = operation(page, 'Create a deployment');
  const curl = create.getByRole('tabpanel', { name: 'curl' }).getByRole('code');
  const [body, sample, responses] = await Promise.all(
    [
      create.getByRole('heading', { name: 'Body' }),
      curl,
      create.getByRole('heading', { name: 'Responses' }),
    ].map((part) => part.boundingBox()),
  );
  expect([body.y < sample.y, sample.y < responses.y]).toEqual([true, true]);
  expect(sample.height).toBe((await curl.innerText()).trimEnd().split('\n').length * 22);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});

test.describe('a large API', () => {
  const range = (length, make) => Object.fromEntries(Array.from({ length }, (_, index) => make(index)));
  const responses = { 200: { description: 'Done', ...json(ref('Level0')) } };
  const large = servedSite({
    'lectern.config.ts': `import { apiReference } from '@lectern/api-reference/plugin';
export default { base: '/help/', plugins: [apiReference({ route: '/api/', description: 'api.json' })] };`,
    'docs/index.md': '# Home',
    'api.json': openapi({
      paths: range(41, (n) => [
        `/things/${n}`,
        { get: { operationId: `get${n}`, summary: `Get thing ${n}`, tags: ['things'], responses } },
      ]),
      components: {
        schemas: range(12, (n) => [
          `Level${n}`,
          { properties: n < 11 ? { [`at${n}`]: ref(`Level${n + 1}`) } : { last: { type: 'string' } } },
        ]),
      },
    }),
  });
  const fieldAt = (depth) => `get40.200.body.${Object.keys(range(depth, (n) => [`at${n}`])).join('.')}`;

  test('an old link to a deep field leads to its page and loads it, and Back leaves', async ({ page }) => {
    await open(page, `${large.origin}/help/`);
    await page.goto(`${large.origin}/help/api/things-2/#${fieldAt(11)}.last`);
    await expect(page.getByRole('link', { name: 'last', exact: true })).toBeInViewport();
    await expect(page).toHaveURL(`${large.origin}/help/api/things/get40/#${fieldAt(11)}.last`);
    await expect(title(page)).toHaveText('Get thing 40');
    await page.goBack();
    await expect(title(page)).toHaveText('Home');
  });

  test('deep fields that fail to load say so, and load on Retry', async ({ page }) => {
    await page.route('**/deep-fields/*', (route) => route.fulfill({ body: '<html>' }), { times: 1 });
    await open(page, `${large.origin}/help/api/things/get40/#${fieldAt(9)}`);
    await page
      .locator(`[id="${fieldAt(9)}"]`)
      .getByText('1 field')
      .press('Enter');
    await page.getByRole('alert').getByRole('button').press('Enter');
    await expect(page.getByRole('link', { name: 'at9' })).toHaveAttribute('href', `#${fieldAt(10)}`);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('fields open, and every sample shows', async ({ page }) => {
    await page.goto(site.origin + DEPLOYMENTS);
    const list = operation(page, 'List deployments');
    await list
      .getByText(/^\d+ fields$/)
      .first()
      .click();
    await expect(list.getByRole('link', { name: 'percent' })).toBeVisible();
    await expect(list.getByText('import requests')).toBeVisible();
  });
});

test('a reader searches for an operation, tries it, gets a 400, fixes the body and succeeds', async ({
  page,
}) => {
  await open(page, `${site.origin}/`);
  await page.getByRole('button', { name: 'Search documentation' }).click();
  await page.getByPlaceholder('Search docs').fill('create a deployment');
  await page
    .getByRole('option', { name: /(^|› )Create a deployment/ })
    .first()
    .click();
  await expect(page).toHaveURL(`${site.origin}${DEPLOYMENTS}#createDeployment`);

  await operation(page, 'Create a deployment').getByRole('button', { name: 'Try it' }).click();
  const panel = page.getByRole('dialog', { name: 'POST /deployments/' });
  const response = panel.getByRole('status', { name: 'Response' });
  async function send(body) {
    await panel.getByRole('textbox', { name: 'Request body' }).fill(JSON.stringify(body));
    await panel.getByRole('button', { name: 'Send', exact: true }).click();
  }
  await panel.getByLabel('Token').fill('any');
  await send({ build_mode: 'AUTO' });
  await expect(response).toContainText('400');
  await expect(panel.getByText(/"environment": \[\s*"This field is required/).first()).toBeVisible();
  await send({ build_mode: 'AUTO', environment: 'e900e40b-c91d-4f9f-bf0a-99fed68a2e96' });
  await expect(response).toContainText('201');
  await expect(panel.getByText('"queued"').first()).toBeVisible();
});
