import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { axeViolations } from '../support/axe.ts';
import { expect, open, servedStratus, test, watchForReload } from '../support/browser.ts';
import { createSite, serve } from '../support/site.ts';

const stratus = servedStratus();

async function send(panel, name = 'Send') {
  await panel.getByRole('button', { name, exact: true }).click();
  return panel.getByRole('status', { name: 'Response' });
}

test('under the site’s script policy a reader tries an operation by keyboard, fixes it, and nothing is sent and no token is stored', async ({
  page,
  pageErrors,
}) => {
  test.slow();
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.blockedURI));
  });
  const requests = [];
  page.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await open(page, `${stratus.origin}/api/apps/deployments/`);
  const policy = (await page.request.get(page.url())).headers()['content-security-policy'];
  expect(policy).toMatch(/script-src 'self'/);
  expect(policy).not.toContain('unsafe-');
  expect(requests.join()).not.toContain('openapi.json');

  const tryIt = (name) =>
    page
      .locator('section')
      .filter({ has: page.getByRole('heading', { name, exact: true, level: 2 }) })
      .getByRole('button', { name: 'Try it' });
  await tryIt('Create a deployment').press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(await send(dialog)).toContainText('201');
  await dialog.getByLabel('Token').clear();
  await expect(await send(dialog)).toContainText('401');

  await dialog.getByLabel('Token').fill('s3cret');
  const body = dialog.getByRole('textbox', { name: 'Request body' });
  await body.clear();
  await body.pressSequentially('{}');
  await body.press('ArrowLeft');
  await body.pressSequentially('"environment":"live"');
  await expect(body).toHaveValue('{"environment":"live"}');
  await expect(dialog.getByRole('figure', { name: 'Request as curl' })).toContainText('"environment":"live"');
  await body.press('Control+Enter');
  await expect(dialog.getByRole('status', { name: 'Response' })).toContainText('400');
  await expect(dialog.getByText('Must be a valid uuid.')).toBeVisible();
  await dialog.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(await send(dialog)).toContainText('201');

  await page.keyboard.press('Escape');
  await expect(tryIt('Create a deployment')).toBeFocused();
  await tryIt('List deployments').click();
  await expect(dialog.getByLabel('Token')).toHaveValue('s3cret');
  await dialog.getByRole('textbox', { name: 'page_size' }).fill('2');
  await dialog.getByRole('textbox', { name: 'page', exact: true }).fill('3');
  await page.keyboard.press('Enter');
  await expect(dialog.getByText(/\?page=2&page_size=2"/)).toBeVisible();

  expect(requests.filter((request) => !request.startsWith(`GET ${stratus.origin}/`))).toEqual([]);
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie, history.state])),
  ).not.toContain('s3cret');
  expect(await page.evaluate(() => window.violations)).toEqual([]);

  expect(pageErrors).toEqual([]);

  // The policy is in force, so the check above could have failed.
  await page.evaluate(() => void setTimeout('window.hasRun = true'));
  await expect.poll(() => page.evaluate(() => window.violations)).toEqual(['eval']);
  await page.close();
  pageErrors.length = 0;
});

test('an application is created, listed, renamed, given an environment and deleted, across pages and a reload', async ({
  page,
}) => {
  test.slow();
  const dialog = page.getByRole('dialog');
  const body = dialog.getByRole('textbox', { name: 'Request body' });
  async function tryIt(name) {
    if (await dialog.isVisible()) await page.keyboard.press('Escape');
    const heading = page.getByRole('heading', { name, exact: true, level: 2 });
    await page.locator('section').filter({ has: heading }).getByRole('button', { name: 'Try it' }).click();
  }
  async function sent(status) {
    await expect(await send(dialog)).toContainText(status);
    const payload = dialog.locator('[data-tone] > div > .lectern-code-block pre').first();
    return status === '204' ? undefined : JSON.parse(await payload.innerText());
  }
  const names = async () => (await sent('200')).results.map(({ name }) => name);

  await open(page, `${stratus.origin}/api/apps/applications/`);
  await tryIt('Create an application');
  await body.fill((await body.inputValue()).replace('My site', 'Zebra'));
  const { uuid, name } = await sent('201');
  expect(name).toBe('Zebra');
  await tryIt('List applications');
  expect(await names()).toEqual(['Zebra', 'My site', 'My site 2', 'My site 3']);

  await tryIt('Update an application');
  await expect(dialog.getByRole('textbox', { name: 'uuid' })).toHaveValue(uuid);
  await body.fill('{ "name": "Okapi" }');
  expect(await sent('200')).toMatchObject({ uuid, name: 'Okapi' });

  await open(page, `${stratus.origin}/api/apps/environments/`);
  await tryIt('Create an environment');
  await expect(dialog.getByRole('button', { name: /^Okapi/, pressed: true })).toBeVisible();
  const environment = await sent('201');
  expect(environment.application).toBe(uuid);
  await tryIt('List environments');
  await dialog
    .getByRole('list', { name: 'Known ids for application' })
    .getByRole('button', { name: /^Okapi/ })
    .click();
  expect((await sent('200')).results).toEqual([environment]);

  await open(page, `${stratus.origin}/api/apps/applications/`);
  await tryIt('Get an application');
  expect(await sent('200')).toMatchObject({ uuid, name: 'Okapi' });
  await tryIt('Delete an application');
  await sent('204');
  await tryIt('Get an application');
  await sent('404');
  await tryIt('Delete an application');
  await dialog.getByRole('button', { name: /^My site 2/ }).click();
  await sent('204');
  await tryIt('List applications');
  expect(await names()).toEqual(['My site', 'My site 3']);

  await dialog.getByRole('button', { name: 'Reset sandbox' }).click();
  expect(
    await page.evaluate(() => Object.keys(sessionStorage).filter((key) => key.includes('sandbox'))),
  ).toEqual([]);
  expect(await names()).toEqual(['My site', 'My site 2', 'My site 3']);
});

test('once Swagger UI has loaded, a link to an anchor is one step in the history, and Back closes the dialog', async ({
  page,
}) => {
  await open(page, `${stratus.origin}/api/apps/regions/`);
  const tryIt = page.getByRole('button', { name: 'Try it' }).first();
  await tryIt.click();
  await page.getByLabel('Token').waitFor();
  await page.keyboard.press('Escape');
  const steps = await page.evaluate(() => history.length);
  await page.locator('main a[href="#getRegion"]').first().click();
  await expect(page).toHaveURL(/#getRegion$/);

  await tryIt.click();
  await expect(page.getByLabel('Token')).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(steps + 1);
  await page.goBack();
  await expect(page).toHaveURL(/regions\/$/);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the explorer follows deep links and the history, and passes axe', async ({ page }) => {
  test.slow();
  await open(page, `${stratus.origin}/api/apps/#/deployments/createDeployment`);
  const expectNoReload = await watchForReload(page);
  const row = (name) => page.getByRole('button', { name });
  await row('Create a deployment').waitFor();
  await expect(row('Create a deployment')).toHaveAttribute('aria-expanded', 'true');
  await expect(row('Create a deployment')).toBeInViewport();
  await expect(await send(page)).toContainText('201');
  expect(await axeViolations(page)).toEqual([]);

  await row('List domains').click();
  await expect(page).toHaveURL(/#\/domains\/listDomains$/);
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link').first().click();
  await expect(row('List domains')).toBeHidden();
  await page.goBack();
  await expect(row('List domains')).toHaveAttribute('aria-expanded', 'true');
  await expect(row('List domains')).toBeInViewport();

  await page.evaluate(() => (location.hash = '#/regions/listRegions'));
  await expect(row('List regions')).toHaveAttribute('aria-expanded', 'true');
  await expect(row('List regions')).toBeInViewport();
  await expectNoReload();
});

test('a description that fails to load is fetched again on Retry', async ({ page }) => {
  await page.route('**/openapi.json', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await open(page, `${stratus.origin}/api/iam/`);
  await expect(page.getByRole('alert').filter({ hasText: 'openapi.json: 503' })).toBeVisible();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('button', { name: /^GET \/me\/ / })).toBeVisible();
});

test('a description of 10 MB, whose schemas all refer to each other, opens and answers', async ({ page }) => {
  const names = Array.from({ length: 30 }, (_, index) => `Schema${index}`);
  const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
  const properties = Object.fromEntries(names.map((name) => [name, ref(name)]));
  const content = { 'application/json': { schema: ref('Schema0') } };
  const post = (index) => ({
    operationId: `create${index}`,
    tags: [`tag${index % 50}`],
    description: 'A long description. '.repeat(500),
    requestBody: { content },
    responses: { 201: { description: 'Made', content } },
  });
  const json = {
    openapi: '3.1.0',
    paths: Object.fromEntries(
      Array.from({ length: 1000 }, (_, index) => [`/things${index}`, { post: post(index) }]),
    ),
    components: { schemas: Object.fromEntries(names.map((name) => [name, { properties }])) },
  };
  await page.route('**/openapi.json', (route) => route.fulfill({ json }));
  await open(page, `${stratus.origin}/api/iam/#/tag49/create999`);
  const panel = page.locator('.lectern-api-panel form');
  await expect(await send(panel)).toContainText('201');
  await panel.getByText('Schema', { exact: true }).click();
  await expect(panel.getByRole('button', { name: 'Schema29' })).toBeVisible();
});

test.describe('with a real server', () => {
  const DESCRIPTION = `
openapi: 3.0.3
info: { title: Things, version: '1' }
security: [{ Token: [] }]
paths:
  /things:
    get:
      operationId: list
      responses: { 200: { description: All of them } }
    put:
      operationId: replace
      description: "Braces {stay}. <img src=x onerror='window.hasRun = true'> [Run](javascript:window.hasRun=true) <a href='javascript:1'>Too</a> **Bold**"
      responses: { 204: { description: Replaced } }
    delete:
      operationId: remove
      parameters:
        - { name: id, in: query, required: true, schema: { type: integer }, example: 9007199254740993 }
      requestBody:
        content:
          application/json:
            example: { id: 9007199254740993, day: 2024-05-01 }
      responses:
        200:
          description: Gone
          content: { application/json: { example: { removed: 9007199254740995 } } }
  /notes/{id}:
    post:
      operationId: note
      security: [{ Key: [] }]
      parameters: [{ name: id, in: path, required: true, schema: { type: string }, example: one }]
      responses: { 200: { description: Done } }
  /avatar:
    put:
      operationId: upload
      requestBody: { content: { multipart/form-data: { schema: { type: object } } } }
      responses: { 204: { description: Stored } }
components:
  securitySchemes:
    Key: { type: apiKey, in: header, name: X-API-Key }
    Token: { type: apiKey, in: header, name: Authorization, x-prefix: Token }
`;
  const received = [];
  const server = createServer(async (request, response) => {
    const body = (await request.toArray()).join('');
    const { method, url, headers } = request;
    if (method !== 'OPTIONS') received.push({ method, url, token: headers.authorization, body });
    if (method === 'POST' && url.endsWith('/silent')) return;
    response.writeHead(method === 'POST' && url.endsWith('/moved') ? 307 : 200, {
      location: `http://localhost:${server.address().port}/elsewhere`,
      'content-type': 'application/json',
      'access-control-allow-origin': '*',
      'access-control-allow-methods': '*',
      'access-control-allow-headers': 'authorization, content-type, x-api-key',
    });
    response.end(
      JSON.stringify(
        Array.from({ length: method === 'GET' ? 10_000 : 0 }, (_, id) => ({ id, name: 'x'.repeat(200) })),
      ),
    );
  });
  let origin, site, preview;

  test.beforeAll(async () => {
    test.setTimeout(180_000);
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    origin = `http://127.0.0.1:${server.address().port}`;
    const options = {
      route: '/api/',
      description: 'api.yaml',
      servers: [{ url: `${origin}/v1/`, description: 'Local' }],
      sandbox: 'stateless',
      labels: { tryItSendLive: 'Abschicken' },
    };
    site = createSite({
      'index.md': '# Home',
      'api.yaml': DESCRIPTION,
      'lectern.config.ts': `import { apiReference } from '@lectern/api-reference/plugin';
        export default { plugins: [apiReference(${JSON.stringify(options)})] };`,
    });
    expect(await site.build()).toMatchObject({ status: 0 });
    preview = await serve('preview', site.root);
  });
  test.beforeEach(() => void (received.length = 0));
  test.afterAll(() => {
    server.close().closeAllConnections();
    preview?.stop();
    site?.remove();
  });

  test.describe('and no script policy, which would hide a failure to sanitise', () => {
    test.use({ bypassCSP: true });

    test('markup in a description is inert', async ({ page }) => {
      await open(page, `${preview.origin}/api/#/default/replace`);
      const explorer = page.locator('.lectern-api-explorer');
      await explorer.getByText('Braces {stay}.').waitFor();
      await expect(explorer.locator('strong', { hasText: 'Bold' })).toBeVisible();
      await expect(explorer.locator('[onerror], [href^="javascript"]')).toHaveCount(0);
      await expect(explorer.locator('img')).toHaveJSProperty('complete', true);
      expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
    });
  });

  test('examples stay as written, and DELETE carries its body and one prefix', async ({ page }) => {
    await open(page, `${preview.origin}/api/#/default/remove`);
    expect((await page.request.get(page.url())).headers()['content-security-policy']).toContain('script-src');
    await page.getByLabel('Token').fill('pretend');
    await expect(await send(page)).toContainText('200');
    await expect(page.locator('.lectern-api-panel form').getByText('9007199254740995')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Reset sandbox' })).toBeHidden();
    expect(received).toEqual([]);

    await page.getByLabel('Server').selectOption('Local');
    for (const token of ['s3cret', 'Token s3cret']) {
      await page.getByLabel('Token').fill(token);
      await expect(await send(page, 'Abschicken')).toContainText('The server answered');
      await expect.poll(() => received.length).toBe(1);
      expect(received.pop()).toEqual({
        method: 'DELETE',
        url: '/v1/things?id=9007199254740993',
        token: 'Token s3cret',
        body: '{\n  "id": 9007199254740993,\n  "day": "2024-05-01"\n}',
      });
    }
  });

  test('a request is sent once, only if it is whole, and never to where a redirect points', async ({
    page,
  }) => {
    await open(page, `${preview.origin}/api/#/default/note`);
    await page.getByLabel('Server').selectOption('Local');
    const id = page.getByRole('textbox', { name: 'id', exact: true });
    const status = page.getByRole('status', { name: 'Response' });

    await page.getByLabel('X-API-Key').fill('s3\u200Bcret');
    await expect(await send(page, 'Abschicken')).toContainText('U+200B (zero-width space)');
    await page.getByLabel('X-API-Key').fill('s3cret');
    await id.clear();
    await expect(await send(page, 'Abschicken')).toContainText('Enter a value for id.');

    await id.fill('one');
    await page.getByRole('button', { name: 'Abschicken' }).dblclick({ delay: 100 });
    await expect(status).toContainText('The server answered');
    await page.getByText('Request as sent').click();
    await expect(page.getByText('X-API-Key: ********')).toBeVisible();
    await expect(page.getByText('s3cret')).toHaveCount(0);

    await id.fill('moved');
    await expect(await send(page, 'Abschicken')).toContainText('redirect');

    await id.fill('silent');
    await expect(await send(page, 'Abschicken')).toContainText('Waiting for the server');
    await expect.poll(() => received.at(-1).url).toBe('/v1/notes/silent');
    await id.press('Enter');
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(status).toContainText('You stopped waiting');
    await expect(page.getByRole('button', { name: 'Abschicken' })).toBeFocused();
    expect(received.map(({ url }) => url)).toEqual(['/v1/notes/one', '/v1/notes/moved', '/v1/notes/silent']);
  });

  test('a form with no documented parts sends a file, and its response outlasts folding but not a change of server', async ({
    page,
  }) => {
    await open(page, `${preview.origin}/api/#/default/upload`);
    await page.getByLabel('Server').selectOption('Local');
    await page
      .getByLabel('file', { exact: true })
      .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: Buffer.from('pixels') });
    await page.getByLabel('Name of the part').fill('avatar');
    const status = await send(page, 'Abschicken');
    await expect(status).toContainText('The server answered');
    expect(received[0].body).toContain(
      'name="avatar"; filename="me.png"\r\nContent-Type: image/png\r\n\r\npixels',
    );

    const row = page.getByRole('button', { name: 'PUT /avatar' });
    await row.click();
    await expect(status).toBeHidden();
    await row.click();
    await expect(status).toContainText('The server answered');
    for (const server of ['Sandbox', 'Local']) {
      await page.getByLabel('Server').selectOption(server);
      await expect(status).toContainText('Send the request');
    }
  });

  test('a reply of 10,000 items is shown in part and downloads whole, and a failure is explained', async ({
    page,
  }) => {
    await open(page, `${preview.origin}/api/#/default/list`);
    await page.getByLabel('Server').selectOption('Local');
    await send(page, 'Abschicken');
    await expect(page.getByText('Only the start is shown.')).toBeVisible();
    expect(await page.locator('.lectern-api-panel *').count()).toBeLessThan(2500);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download', exact: true }).click();
    expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toHaveLength(10_000);

    await page.route(`${origin}/**`, (route) => route.abort());
    await expect(await send(page, 'Abschicken')).toContainText('CORS');
  });
});
