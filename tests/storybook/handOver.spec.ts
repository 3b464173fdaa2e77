import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import {
  button,
  chooseFiles,
  downloadWith,
  field,
  fileOf,
  LOGO,
  openEditor,
  panel,
  screen,
} from '../support/brandEditor.ts';
import { open } from '../support/browser.ts';
import { createSite, lectern, serve } from '../support/site.ts';
import { expect, preview, test } from '../support/storybook.ts';

const NAME = `O'Neil "Plum" </script> 🍑`;
const FONT =
  'packages/storybook/node_modules/@fontsource-variable/fraunces/files/fraunces-latin-soft-normal.woff2';

/** Parts that both the sample guide and the starter's guide have. */
const PARTS = [
  'body',
  '.lectern-navbar-brand',
  'main h1',
  '.lectern-prose h2',
  '.lectern-prose > p a',
  '.lectern-code-block',
  '.lectern-code .k',
  '.lectern-code .s',
  '.lectern-code mark',
  '.lectern-admonition[data-type="tip"]',
  '.lectern-sidebar [aria-current="page"]',
];
const PROPERTIES =
  'color background-color border-top-color border-radius font-family font-size font-weight'.split(' ');

/** The styles of those parts, every token, the logo as it is drawn, and the fonts that have loaded. */
const lookOf = (page) =>
  page.locator('html').evaluate(
    async (root, [parts, properties]) => {
      const valuesOf = (element, names) =>
        Object.fromEntries(names.map((name) => [name, getComputedStyle(element).getPropertyValue(name)]));
      const logo = root.querySelector('.lectern-navbar-brand img');
      await logo.decode();
      const fonts = [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded');
      const tokens = [...root.computedStyleMap().keys()].filter((name) =>
        /^--lectern-(color|radius|code)-/.test(name),
      );
      const probe = document.body.appendChild(document.createElement('i'));
      // A minifier may spell a colour in another way.
      const resolved = (name) => {
        probe.style.cssText = `color: var(${name}); width: var(${name})`;
        return Object.values(valuesOf(probe, ['color', 'width'])).join();
      };
      return {
        parts: Object.fromEntries(
          parts.map((part) => [part, valuesOf(document.querySelector(part), properties)]),
        ),
        tokens: Object.fromEntries(tokens.map((name) => [name, resolved(name)])),
        name: root.querySelector('.lectern-navbar-brand').textContent,
        logo: [logo.width, logo.height, await (await fetch(logo.src)).text()],
        fonts: [...new Set(fonts.map(({ family }) => family))]
          .filter((family) => !family.includes('Fallback'))
          .sort(),
      };
    },
    [PARTS, PROPERTIES],
  );

/** Does what the archive's README says, in a new starter site. */
async function starterWith(archive) {
  const site = createSite({});
  await lectern(['init', site.root]);
  const files = unzipSync(archive);
  site.write(Object.fromEntries(Object.entries(files).filter(([path]) => /^(static|fonts)\//.test(path))));
  const keys = new TextDecoder().decode(files['brand.config.ts']).split('\n').slice(1, -2).join('\n');
  const config = readFileSync(join(site.root, 'lectern.config.ts'), 'utf8')
    .replace(/^ {2}(title|accent|logo|favicon):.*\n/gm, '')
    .replace('defineConfig({', (start) => `${start}\n${keys}`);
  site.write({ 'lectern.config.ts': config });
  await site.buildCleanly();
  return site;
}

test('a starter site that is built from an export has the computed styles of the preview', async ({
  page,
  context,
}) => {
  test.slow();
  await openEditor(page);
  await panel(page).getByRole('radio', { name: 'Paper' }).check();
  await field(page, 'Name').fill(NAME);
  await chooseFiles(page, 'Logo: choose a file', LOGO);
  await panel(page).getByRole('radio', { name: 'Purple' }).check();
  await field(page, 'Accent, dark').fill('c4b5fd');
  await panel(page).getByRole('combobox', { name: 'Text' }).selectOption('Lora');
  await chooseFiles(
    page,
    'Headings: choose font files',
    fileOf('Our Display (v2).woff2', readFileSync(FONT)),
  );
  await expect(screen(page, 'Home, light').locator('h1')).toHaveCSS('font-family', /^Fraunces/);
  await panel(page).getByRole('combobox', { name: 'Code' }).selectOption('JetBrains Mono');
  await panel(page).getByRole('slider', { name: 'Radius' }).fill('18');
  await panel(page).getByRole('radio', { name: 'Mauve' }).check();
  await field(page, 'Success, light').fill('lime');
  await panel(page).getByRole('radio', { name: 'Always dark' }).check();
  await field(page, 'Keyword, light').fill('#ff79c6');

  await preview(page).getByRole('radio', { name: 'Guide' }).check();
  const guide = (mode) => screen(page, `Guide, ${mode}`);
  await expect(guide('light').locator('.lectern-code .k').first()).toHaveCSS('color', 'rgb(255, 121, 198)');
  await expect(guide('light').locator('.lectern-code')).toHaveCSS('font-family', /^"JetBrains Mono"/);
  await expect(guide('light').locator('.lectern-prose > p a')).toHaveCSS('color', 'rgb(124, 58, 237)');
  await expect(guide('dark').locator('.lectern-prose > p a')).toHaveCSS('color', 'rgb(196, 181, 253)');
  const shown = { light: await lookOf(guide('light')), dark: await lookOf(guide('dark')) };
  expect(shown.light).toMatchObject({ name: NAME, fonts: ['Fraunces', 'JetBrains Mono', 'Lora'] });
  expect(Object.keys(shown.light.tokens)).toContain('--lectern-color-accent-soft');

  await button(page, 'Export').click();
  const { name, buffer } = await downloadWith(page, 'Download everything as ZIP');
  expect(name).toBe('o-neil-plum-script-brand.zip');
  expect(Object.keys(unzipSync(buffer))).toEqual(
    expect.arrayContaining(['brand.css', 'tokens/dark.tokens.json', 'fonts/lora-LICENSE.txt']),
  );

  const site = await starterWith(buffer);
  const server = await serve('preview', site.root);
  try {
    const built = await context.newPage();
    for (const colorScheme of ['light', 'dark']) {
      await built.emulateMedia({ colorScheme });
      await open(built, `${server.url}guides/writing/`);
      expect(await lookOf(built)).toEqual(shown[colorScheme]);
    }
  } finally {
    server.stop();
    site.remove();
  }
});
