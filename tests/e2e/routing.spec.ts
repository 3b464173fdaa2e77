import {
  expect,
  filler,
  hydrated,
  open,
  servedSite,
  test,
  title,
  watchForReload,
} from '../support/browser.ts';
import { config, PNG } from '../support/site.ts';

const ODD_NAMES = {
  'my notes': 'my%20notes',
  'limits (beta)': 'limits%20(beta)',
  资料: '%E8%B5%84%E6%96%99',
  'node.js': 'node.js',
  '3.2.0/intro': '3.2.0/intro',
};

const site = servedSite(
  {
    'lectern.config.ts': config({
      title: 'Acme',
      url: 'https://docs.acme.example',
      logo: { src: '/logo.png', alt: 'Logo' },
      navbar: { items: [{ label: 'Guide', to: '/a/b' }] },
      redirects: [
        { from: ['/old', '/older.html'], to: '/long' },
        { from: '/oldest', to: '/old?via=oldest' },
        { from: '/other/#old-section', to: '/long/#größe' },
      ],
    }),
    'static/logo.png': PNG,
    'static/files/terms.txt': 'The terms.',
    'docs/index.md': `# Home

- [go my notes](my%20notes.md), [go limits (beta)](<limits (beta).md>), [go 资料][cjk], [go node.js](./node.js.md), [go 3.2.0/intro](3.2.0/intro.md)
- [raw](long.md#größe), [encoded](long.md#%EC%84%A4%EC%B9%98), [moved](/old?x=1#설치), [moved section](/other#old-section)
- [terms](/files/terms.txt), [with base](/help/other), [nowhere](pathname:///nowhere/)

![Static](/logo.png)

[cjk]: 资料.md
`,
    ...Object.fromEntries(Object.keys(ODD_NAMES).map((name) => [`docs/${name}.md`, `# Page ${name}`])),
    'docs/a/b.md': '# Page b\n\n[up](../other)',
    'docs/closed/deep/page.md': '# Deep page',
    'docs/other.md': '# Other',
    'docs/long.md': `# Long\n\n${filler(30)}## Größe\n\n${filler(30)}[onwards](other.md)\n\n## 설치\n\n${filler(30)}`,
  },
  '--base',
  '/help/',
);

const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });
const topOf = (page, name) =>
  page.getByRole('heading', { name }).evaluate((heading) => Math.round(heading.getBoundingClientRect().top));

for (const [name, path] of Object.entries(ODD_NAMES)) {
  test(`"${name}.md" opens by click and by reload`, async ({ page }) => {
    await open(page, site.url);
    const expectNoReload = await watchForReload(page);
    await link(page, `go ${name}`).click();
    await expect(title(page)).toHaveText(`Page ${name}`);
    await expect(page).toHaveURL(`${site.url}${path}/`);
    await expect(page).toHaveTitle(`Page ${name} | Acme`);
    await expectNoReload();
    await page.reload();
    await hydrated(page);
    await expect(page.getByRole('link', { name: `Page ${name}`, exact: true }).first()).toHaveAttribute(
      'aria-current',
      'page',
    );
  });
}

for (const [spelling, heading] of [
  ['raw', 'Größe'],
  ['encoded', '설치'],
]) {
  test(`a ${spelling} link to a heading lands below the navbar, and the contents follow`, async ({
    page,
  }) => {
    await open(page, site.url);
    await link(page, spelling).click();
    await expect.poll(() => topOf(page, heading)).toBe(66);
    await expect(page.getByRole('link', { name: heading, exact: true })).toHaveAttribute(
      'aria-current',
      /true|location/,
    );
  });
}

test('a relative link has one target, with or without a slash in the address', async ({ page }) => {
  for (const address of ['a/b', 'a/b/']) {
    await open(page, site.url + address);
    await expect(link(page, 'up')).toHaveAttribute('href', '/help/other/');
  }
});

test('.html and /index normalise, and keep the query and anchor', async ({ page }) => {
  for (const address of ['other', 'other.html', 'other/index', 'other/index.html']) {
    await page.goto(`${site.url}${address}?q=1#other`);
    await expect(page).toHaveURL(`${site.url}other/?q=1#other`);
  }
});

test('they normalise on a host that only serves files, too', async ({ page }) => {
  await page.route('**/other.html', (route) =>
    route.fulfill({ status: 404, contentType: 'text/html', body: site.read('404.html') }),
  );
  await page.route('**/other/index.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: site.read('other/index.html') }),
  );
  for (const address of ['other.html', 'other/index.html']) {
    await page.goto(site.url + address);
    await expect(page).toHaveURL(`${site.url}other/`);
    await expect(title(page)).toHaveText('Other');
  }
});

test('the base appears once in every URL, and files get no slash', async ({ page }) => {
  const failed = [];
  page.on('response', (response) => response.ok() || failed.push(response.url()));
  await open(page, site.url);
  const urls = await page
    .locator('[href^="/"], [src^="/"]')
    .evaluateAll((all) => all.map((one) => one.getAttribute('href') ?? one.getAttribute('src')));
  expect(urls.length).toBeGreaterThan(20);
  expect(urls.filter((url) => !/^\/help\/(?!help\/)/.test(url))).toEqual([]);
  await expect(page.getByRole('img', { name: 'Static' })).toHaveJSProperty('naturalWidth', 3);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    'https://docs.acme.example/help/',
  );
  expect(failed).toEqual([]);
  await link(page, 'terms').click();
  await expect(page).toHaveURL(`${site.url}files/terms.txt`);
  await expect(page.getByText('The terms.')).toBeVisible();
});

for (const [from, to] of [
  ['old?x=1#설치', 'long/?x=1#설치'],
  ['older.html', 'long/'],
  ['oldest/?x=1', 'long/?via=oldest&x=1'],
  ['other/?x=1#old-section', 'long/?x=1#größe'],
]) {
  test(`a visit to ${from} ends at ${to}`, async ({ page }) => {
    await page.goto(site.url + from, { waitUntil: 'commit' });
    await expect(page).toHaveURL(site.url + encodeURI(to));
    await expect(title(page)).toHaveText('Long');
  });
}

test('a link to a redirect is followed in place, and Back skips it', async ({ page }) => {
  await open(page, site.url);
  const expectNoReload = await watchForReload(page);
  for (const [name, to] of [
    ['moved', 'long/?x=1#설치'],
    ['moved section', 'long/#größe'],
  ]) {
    await link(page, name).click();
    await expect(page).toHaveURL(site.url + encodeURI(to));
    await expect(title(page)).toHaveText('Long');
    await page.goBack();
    await expect(title(page)).toHaveText('Home');
  }
  await expectNoReload();
});

test('an unknown route shows "Page not found", from which the site works', async ({ page }) => {
  await open(page, site.url);
  await link(page, 'nowhere').click();
  await expect(title(page)).toHaveText('Page not found');
  await hydrated(page);
  await page.getByRole('link', { name: 'Guide' }).click();
  await expect(title(page)).toHaveText('Page b');
  await page.goBack();
  await expect(title(page)).toHaveText('Page not found');
});

test('a new page starts at the top with the focus, and Back returns to the position', async ({ page }) => {
  await open(page, `${site.url}long/`);
  await link(page, 'onwards').focus();
  const position = await page.evaluate(() => scrollY);
  expect(position).toBeGreaterThan(1000);
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Other');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.locator('[aria-live=assertive]')).toHaveText('Other | Acme');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(position);
  await page.reload();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(position);
});

test('on a phone, Back shows the same text, though the table of contents has closed', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `${site.url}long/`);
  await page.getByRole('article').locator('summary').getByText('On this page').click();
  await link(page, '설치').click();
  await expect.poll(() => topOf(page, '설치')).toBe(66);
  await link(page, 'onwards').focus();
  const top = await topOf(page, '설치');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Other');
  await page.goBack();
  await expect.poll(() => topOf(page, '설치')).toBe(top);
});

test('a closed sidebar branch is not in the page, and loads when it is opened', async ({ page }) => {
  expect(site.read('other/index.html') + site.read('other/index.json')).not.toContain('Deep page');
  await open(page, `${site.url}other/`);
  await page.getByRole('button', { name: 'closed' }).click();
  await page.getByRole('button', { name: 'deep' }).click();
  await page.getByRole('link', { name: 'Deep page' }).click();
  await expect(title(page)).toHaveText('Deep page');
});

test('without JavaScript, a closed branch leads to its first page and redirects work', async ({
  browser,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site.url}other/`);
  await page.getByRole('link', { name: 'closed' }).click();
  await expect(title(page)).toHaveText('Deep page');
  await page.goto(`${site.url}old/`, { waitUntil: 'commit' });
  await expect(title(page)).toHaveText('Long');
  await page.close();
});
