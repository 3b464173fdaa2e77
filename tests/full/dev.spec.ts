import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, filler, open, test, title, watchForReload } from '../support/browser.ts';
import { config, createSite, serve } from '../support/site.ts';

const long = (ending) => `# Long\n\n${filler(60)}${ending}\n`;

let site;
let server;

test.beforeAll(async () => {
  site = createSite({
    'lectern.config.ts': config({ title: 'First' }),
    'docs/index.md': '# Home',
    'docs/long.md': long('The old ending.'),
    'docs/node.js.md': '---\ndraft: true\n---\n# Dotted draft',
    'docs/widget.mdx': "import Widget from './Widget';\n\n# With code\n\n<Widget />",
    'docs/Widget.jsx': 'export default () => <p>First widget</p>;',
  });
  server = await serve('dev', site.root);
});

test.afterAll(() => {
  server.stop();
  site.remove();
});

test('an edit shows in place, an error shows over the page, and the scroll position outlives both', async ({
  page,
}) => {
  await open(page, `${server.url}long/`);
  const expectNoReload = await watchForReload(page);
  await page.evaluate(() => scrollTo(0, 1200));

  site.write({ 'docs/long.md': long('The new ending.') });
  await expect(page.getByText('The new ending.')).toBeAttached();

  site.write({ 'docs/long.md': long('<Badge>never closed</Tabs>') });
  await expect(page.getByRole('alert')).toContainText('docs/long.md:123: This is not valid MDX');

  site.write({ 'docs/long.md': long('[Fixed](./index.md#nope)') });
  await expect(page.getByRole('alert')).toContainText('has no anchor "#nope"');
  await expect(page.getByRole('link', { name: 'Fixed' })).toBeAttached();

  site.write({ 'docs/long.md': long('All well.') });
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(1200);
  await expectNoReload();
});

test('added, retitled and removed files reach the sidebar', async ({ page }) => {
  await open(page, server.url);
  site.write({ 'docs/added.md': '# Added' });
  await page.getByRole('link', { name: 'Added', exact: true }).click();
  await expect(title(page)).toHaveText('Added');
  for (const [text, name] of [
    ['# Retitled', 'Retitled'],
    ['---\nsidebar_label: Short\n---\n# Retitled', 'Short'],
  ]) {
    site.write({ 'docs/added.md': text });
    await expect(page.getByRole('link', { name, exact: true })).toBeVisible();
  }
  rmSync(join(site.root, 'docs/added.md'));
  await expect(title(page)).toHaveText('Page not found');
});

test('drafts and dotted routes load', async ({ page }) => {
  await open(page, `${server.url}node.js/`);
  await expect(title(page)).toHaveText('Dotted draft');
});

test("a page's own component loads, and follows its edits and errors", async ({ page }) => {
  await open(page, server.url);
  await page.getByRole('link', { name: 'With code', exact: true }).click();
  await expect(page.getByText('First widget')).toBeVisible();
  site.write({ 'docs/Widget.jsx': '\nexport default () => <p>Broken;' });
  await expect(page.getByRole('alert')).toContainText('docs/Widget.jsx:2:');
  site.write({ 'docs/Widget.jsx': 'export default () => <p>Second widget</p>;' });
  await expect(page.getByText('Second widget')).toBeVisible();
});

test("a component's styles follow their edits in place, and React's warnings reach the console", async ({
  page,
  pageErrors,
}) => {
  const list = (item) =>
    `import styles from './list.module.css';\nexport default function Fruit() { return <ul className={styles.list}>{['Apple'].map((name) => ${item})}</ul>; }`;
  site.write({
    'docs/list.mdx': "import Fruit from './Fruit';\n\n# List\n\n<Fruit />",
    'docs/Fruit.jsx': list('<li key={name}>{name}</li>'),
    'docs/list.module.css': '.list { opacity: 1 }\nul:has(> li) { column-gap: 7px }',
  });
  await expect(async () => expect(await page.request.get(`${server.url}list/`)).toBeOK()).toPass();
  await open(page, `${server.url}list/`);
  const expectNoReload = await watchForReload(page);
  const fruit = page.getByRole('list').filter({ hasText: 'Apple' });
  await expect(fruit).toHaveCSS('column-gap', '7px');

  site.write({ 'docs/list.module.css': '.list { opacity: 0.5 }' });
  await expect(fruit).toHaveCSS('opacity', '0.5');
  await expect(fruit).toHaveCSS('column-gap', 'normal');

  site.write({ 'docs/Fruit.jsx': list('<li>{name} pie</li>') });
  await expect(fruit).toHaveText('Apple pie');
  await expectNoReload();
  expect(pageErrors.splice(0)).toEqual([expect.stringMatching(/unique "key" prop[^]*Fruit/)]);
});

test('a file that both a page and the config import updates both', async ({ page }) => {
  site.write({
    'name.ts': "export default 'Anvil';",
    'lectern.config.ts': "import name from './name.ts';\nexport default { title: `${name} Docs` };",
    'docs/name.mdx': "import name from '../name.ts';\n\n# Name\n\nIt is {name}.",
  });
  await expect(async () => expect(await page.request.get(`${server.url}name/`)).toBeOK()).toPass();
  await open(page, `${server.url}name/`);
  site.write({ 'name.ts': "export default 'Hammer';" });
  await expect(page.getByText('It is Hammer.')).toBeVisible();
  await expect(page).toHaveTitle('Name | Hammer Docs');
});

test('a broken config is shown, and a fixed one takes effect', async ({ page }) => {
  await open(page, server.url);
  site.write({ 'lectern.config.ts': config({ titel: 'Second' }) });
  await expect(page.getByRole('alert')).toContainText('did you mean "title"?');
  site.write({ 'lectern.config.ts': config({ title: 'Second' }) });
  await expect(page).toHaveTitle('Home | Second');
});

test('a faulty navbar item is shown, and the theme module follows its edits', async ({ page }) => {
  const navbar = { items: [{ type: 'custom-status' }] };
  const theme = (text) => `export default { navbarItemTypes: { 'custom-status': () => <b>${text}</b> } };`;
  site.write({ 'lectern.config.ts': config({ navbar }) });
  await open(page, server.url);
  await expect(page.getByRole('alert')).toContainText('The navbar item "custom-status" has the type');
  site.write({
    'theme.jsx': theme('All is well'),
    'lectern.config.ts': config({ navbar, theme: 'theme.jsx' }),
  });
  await expect(page.getByText('All is well')).toBeVisible();
  site.write({ 'theme.jsx': theme('Degraded') });
  await expect(page.getByText('Degraded')).toBeVisible();
});

test("the site's sources are not served", async ({ request }) => {
  for (const path of ['lectern.config.ts', 'docs/Widget.jsx', '..%2Flectern.config.ts']) {
    expect((await request.get(server.url + path)).status()).toBe(404);
  }
});

test('search follows the edits', async ({ page }) => {
  await open(page, server.url);
  for (const word of ['walrus', 'narwhal']) {
    site.write({ 'docs/index.md': `# Home\n\nA ${word}.` });
    await expect(page.getByText(`A ${word}.`)).toBeVisible();
    await page.keyboard.press('/');
    await page.keyboard.type(word);
    await expect(page.getByRole('option')).toHaveText(`Home A ${word}.`);
    await page.keyboard.press('Escape');
  }
});
