import { join } from 'node:path';
import { expect, hydrated, open, servedSite, test, title, watchForReload } from '../support/browser.ts';
import { hold, requestsOf } from '../support/requests.ts';
import { config, createSite, serve } from '../support/site.ts';

const pages = {
  'docs/index.md': '# Home',
  'docs/first.md': '# First\n\n## Section\n\n[to the section](#section)',
  'docs/second.md': '# Second',
};

const site = servedSite({
  ...pages,
  'lectern.config.ts': config({
    title: 'Acme',
    navbar: { items: [{ label: 'Products', items: [{ label: 'Anvils', to: '/first' }] }] },
    analytics: { gtag: 'G-TEST123' },
    theme: './theme.js',
  }),
  'theme.js': 'export default { onPageView: (view) => (window.views ??= []).push(view) };',
  'docs/fragile.mdx': `export function Fragile() {
  if (globalThis.isBroken) throw new Error('The chart has no data.');
  return <p>The chart.</p>;
}

# Fragile

<Fragile />`,
  'docs/lazy.mdx': `import { Sandbox } from '../Sandbox.jsx';\n\n# Lazy\n\n<Sandbox />`,
  'Sandbox.jsx': `import { lazyModule, LazyPart } from '@lectern/theme';
const heavy = lazyModule(() => import('./Heavy.jsx'));
export const Sandbox = () => <LazyPart module={heavy}>{({ Heavy }) => <Heavy />}</LazyPart>;`,
  'Heavy.jsx': 'export const Heavy = () => <p>The sandbox.</p>;',
});

const row = (page, name) =>
  page.getByRole('navigation', { name: 'Docs sidebar' }).getByRole('link', { name });
const retry = (page) => page.getByRole('button', { name: 'Retry' });

const fullLoads = (page) => requestsOf(page, (request) => request.isNavigationRequest());

test('a slow page shows a progress bar after 200 ms, over the old page and with no spinner', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, site.url);
  await page.clock.pauseAt(Date.now() + 60_000);
  const release = await hold(page, '**/first/index.json');
  await row(page, 'First').click();
  await expect(page).toHaveURL(/first/);
  await page.clock.runFor(199);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await page.clock.resume();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: 'Loading' })).toHaveCount(0);
  await expect(title(page)).toHaveText('Home');
  await release();
  await expect(title(page)).toHaveText('First');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('after two quick clicks the second page stays, though the first arrives last', async ({ page }) => {
  await open(page, site.url);
  const release = await hold(page, '**/first/index.json');
  await row(page, 'First').click();
  await row(page, 'Second').click();
  await expect(title(page)).toHaveText('Second');
  await release();
  await row(page, 'Home').click();
  await expect
    .poll(() => page.evaluate(() => window.views.map((view) => view.title)))
    .toEqual(['Home | Acme', 'Second | Acme', 'Home | Acme']);
});

test('a tab left open across a deployment loads the next page in full, once', async ({ page }) => {
  const deployed = createSite(pages);
  await deployed.buildCleanly();
  const server = await serve('preview', deployed.root);
  try {
    await open(page, server.url);
    deployed.write({ 'lectern.config.ts': config({ title: 'Renamed' }) });
    await deployed.buildCleanly();
    const loads = fullLoads(page);
    await row(page, 'First').click();
    await expect(page).toHaveTitle('First | Renamed');
    await hydrated(page);
    await row(page, 'Second').click();
    await expect(title(page)).toHaveText('Second');
    expect(loads).toEqual([`${server.url}first/`]);
  } finally {
    server.stop();
    deployed.remove();
  }
});

test('a page whose data never loads is loaded in full, once, and reads as plain HTML', async ({
  page,
  pageErrors,
}) => {
  await open(page, site.url);
  await page.route('**/first/index.json*', (route) => route.abort());
  const loads = fullLoads(page);
  await row(page, 'First').click();
  await expect(title(page)).toHaveText('First');
  await expect.poll(() => pageErrors).toEqual(['Failed to fetch']);
  pageErrors.length = 0;
  expect(loads).toEqual([`${site.url}first/`]);
});

test('offline, a click shows the error and Retry, and Back returns', async ({ page, context }) => {
  await open(page, site.url);
  const expectNoReload = await watchForReload(page);
  await context.setOffline(true);
  await row(page, 'First').click();
  await expect(page.getByRole('alert')).toContainText('Failed to fetch');
  await page.goBack();
  await expect(title(page)).toHaveText('Home');
  await page.goForward();
  await expect(retry(page)).toBeVisible();
  await context.setOffline(false);
  await retry(page).click();
  await expect(title(page)).toHaveText('First');
  await expectNoReload();
});

test('a page that gets no response says so within seconds, and its link then makes a new request', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, site.url);
  const asked = page.waitForRequest('**/second/index.json');
  await page.route('**/second/index.json', () => {}, { times: 1 });
  await row(page, 'Second').click();
  await asked;
  await page.clock.runFor(8000);
  await expect(page.getByRole('alert')).toContainText(/could not be loaded.*Check your connection/);
  await expect(retry(page)).toBeVisible();
  await row(page, 'Second').click();
  await expect(title(page)).toHaveText('Second');
});

test('a menu whose code gets no response says so, and opens if it still arrives', async ({ page }) => {
  await page.clock.install();
  await open(page, site.url);
  const release = await hold(page, '**/DropdownMenu-*.js');
  await page.getByRole('button', { name: 'More ways to use this page' }).click();
  await page.clock.runFor(8000);
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await release();
  await expect(page.getByRole('menuitem', { name: 'View as Markdown' })).toBeVisible();
});

test('a lazy part shows a spinner, then its error, and Retry fetches it again', async ({ page }) => {
  let fail;
  const failing = new Promise((resolve) => (fail = resolve));
  await page.route('**/Heavy*.js', (route) => failing.then(() => route.abort()), { times: 1 });
  await page.goto(`${site.url}lazy/`, { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  await expect(page.getByRole('status').filter({ hasText: 'Loading…' })).toBeVisible();
  fail();
  await expect(page.getByRole('alert')).toContainText('Failed to fetch dynamically imported module');
  await retry(page).click();
  await expect(page.getByText('The sandbox.')).toBeVisible();
});

test('when a lazy part’s file is gone, Retry loads the page anew', async ({ page }) => {
  await page.route('**/Heavy*.js', (route) => route.fulfill({ status: 404 }), { times: 2 });
  await open(page, `${site.url}lazy/`);
  await retry(page).click();
  await expect(page.getByText('The sandbox.')).toBeVisible();
});

test('a menu whose code cannot be fetched says so, and Retry opens it', async ({ page, context }) => {
  await open(page, site.url);
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Products' }).click();
  await expect(retry(page)).toBeVisible();
  await context.setOffline(false);
  await retry(page).click();
  await expect(page.getByRole('menuitem', { name: 'Anvils' })).toBeVisible();
});

test('a page that crashes says so, inside a site that still works', async ({ page, pageErrors }) => {
  await open(page, site.url);
  await page.evaluate(() => (window.isBroken = true));
  await row(page, 'Fragile').click();
  await expect(title(page)).toHaveText('This page crashed.');
  await expect(page.getByRole('alert')).toContainText('The chart has no data.');
  await row(page, 'Second').click();
  await expect(title(page)).toHaveText('Second');
  await page.goBack();
  await expect(title(page)).toHaveText('This page crashed.');
  await page.evaluate(() => (window.isBroken = false));
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('The chart.')).toBeVisible();
  expect(pageErrors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('The chart has no data.')));
});

test('under the wrong base URL a banner names the right one, though no asset loads', async ({ page }) => {
  await page.route('**/assets/**', (route) => route.fulfill({ status: 404 }));
  await page.route('**/handbook/first/', (route) =>
    route.fulfill({ path: join(site.root, 'dist/first/index.html') }),
  );
  await page.goto(`${site.url}handbook/first/`);
  await expect(page.getByRole('alert')).toContainText(
    'built for the base URL /, but is served from /handbook/.',
  );
  await page.goto(`${site.url}first/`);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [connection, prefetches] of [
  [{ effectiveType: '4g' }, 1],
  [{ effectiveType: '2g' }, 0],
  [{ effectiveType: 'slow-2g' }, 0],
  [{ effectiveType: '4g', saveData: true }, 0],
]) {
  test(`on ${JSON.stringify(connection)}, intent prefetches ${prefetches} page`, async ({ page }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'connection', { value }),
      connection,
    );
    await open(page, site.url);
    const fetched = requestsOf(page, (request) => request.url().includes('first/index.json'));
    await row(page, 'First').focus();
    await row(page, 'Second').click();
    await expect(title(page)).toHaveText('Second');
    expect(fetched).toHaveLength(prefetches);
  });
}

test('gtag hears of each navigation once, with the new title, and not of an anchor', async ({ page }) => {
  await open(page, site.url);
  await row(page, 'First').click();
  await page.getByRole('link', { name: 'to the section' }).click();
  await row(page, 'Second').click();
  await expect(title(page)).toHaveText('Second');
  const calls = () => page.evaluate(() => window.dataLayer.slice(1).map((call) => [...call]));
  const view = (name, from) => [
    'event',
    'page_view',
    {
      page_title: `${name} | Acme`,
      page_location: `${site.url}${name.toLowerCase()}/`,
      page_referrer: site.url + from,
    },
  ];
  await expect.poll(calls).toEqual([['config', 'G-TEST123'], view('First', ''), view('Second', 'first/')]);
});
