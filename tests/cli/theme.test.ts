import { expect, test } from 'vitest';
import { config } from '../support/site.ts';
import { matching, problemsOf, siteOf } from '../support/cli.ts';

const themed = (source, settings) =>
  siteOf({ 'lectern.config.ts': config({ ...settings, theme: './theme.jsx' }), 'theme.jsx': source });

test('every faulty navbar item is named once, with its line', async () => {
  const items = [
    { type: 'custom-wether' },
    { type: 'dropdown', label: 'More', items: [{ type: 'custom-clock', label: 'Clock' }] },
    { type: 'docsVersionDropdown', versions: ['2.0'] },
    { type: 'docSidebar', sidebarId: 'empty', label: 'Recipes' },
    { type: 'docsVersion', docsPluginId: 'blog' },
    { type: 'localeDropdown', dropdownItemsAfter: [{ label: 'Translate', to: '/translate' }] },
  ];
  const site = themed("export default { navbarItemTypes: { 'custom-clock': () => window.time } };", {
    navbar: { items },
  });
  site.write({ 'sidebars.json': '{ "main": ["index"], "empty": [] }' });
  expect(await problemsOf(site)).toEqual(
    matching(
      /^lectern.config.ts:5: The navbar item "custom-wether" has the type "custom-wether", which is neither/,
      /^lectern.config.ts:13: The navbar item "Clock" failed to render: window is not defined/,
      /:18: .*"docsVersionDropdown" names the docs version "2.0", which does not exist. The valid ones are: current/,
      /:26: .*"Recipes" names the sidebar "empty", which has no page to link to/,
      /:29: .*"docsVersion" needs the docs area "blog", which is not enabled. The valid ones are: default/,
      /:33: .*"localeDropdown" needs a locale configuration/,
      /:37: .*\/translate/,
    ),
  );
});

test.each([
  [
    'a misspelt part',
    'export default {\n  overrides: { Foter: () => null },\n};',
    /^theme.jsx:2: .*"Foter" \(did you mean "Footer"\?\)/,
  ],
  ['no default export', 'export const overrides = {};', /^theme.jsx:1: The default export is missing/],
  [
    'code for the browser',
    'export default { onPageView: window.track };',
    /^theme.jsx:1: .*first rendered in Node/,
  ],
  [
    'an override that throws',
    'export default { overrides: { Footer: ({ a }) => a.b } };',
    /^theme.jsx:1: An override failed to render/,
  ],
])('a theme module with %s is named once', async (_name, source, pattern) => {
  const site = themed(source);
  site.write({ 'docs/other.md': '# Other' });
  expect(await problemsOf(site)).toEqual(matching(pattern));
});

test('an analytics id is only ever an id', async () => {
  const site = siteOf({ 'lectern.config.ts': config({ analytics: { gtag: 'G-1"</script>' } }) });
  expect(await problemsOf(site)).toEqual(matching(/:3: "analytics.gtag" must be a Google tag id/));
});

test('the HTML has the language’s direction and a fixed colour mode, and names no other host', async () => {
  const colorMode = { defaultMode: 'dark', respectPrefersColorScheme: false };
  const site = siteOf({ 'lectern.config.ts': config({ lang: 'ar-EG', colorMode }) });
  await site.buildCleanly();
  expect(site.read('index.html')).toContain('<html lang="ar-EG" dir="rtl" data-theme="dark">');
  expect(site.read('index.html')).not.toMatch(/(src|href)="(https?:)?\/\//);
});

test('a large logo is scaled down in proportion, unless its size is given', async () => {
  const logo = { src: '/logo.svg' };
  const site = siteOf({
    'lectern.config.ts': config({ logo, footer: { logo: { ...logo, height: 80 } } }),
    'static/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1024 512"/>',
  });
  await site.buildCleanly();
  expect(site.read('index.html').match(/(?<=<img [^>]*alt="[^"]*" )[^>/]*/g)).toEqual([
    'width="64" height="32"',
    'height="80"',
  ]);
});
