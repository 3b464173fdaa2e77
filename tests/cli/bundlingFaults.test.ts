import { expect, onTestFinished, test } from 'vitest';
import { siteOf } from '../support/cli.ts';
import { config, serve } from '../support/site.ts';

const page = (from) => `import Part from '${from}';\n\n# Page\n\n<Part />`;

test('one build lists every cause, each once, with the pages that it stops', async () => {
  const site = siteOf({
    'docs/a.mdx': page('charts'),
    'docs/b.mdx': `${page('charts')} {1 + 1}`,
    'docs/syntax.mdx': page('./Syntax.jsx'),
    'docs/Syntax.jsx': '\nexport default () => <b>;',
    'docs/name.mdx': page('./Name.jsx'),
    'docs/Name.jsx': "import { absent } from './empty.js';\nexport default () => absent;",
    'docs/empty.js': 'export const present = 1;',
    'docs/package.mdx': page('widget'),
    'node_modules/widget/index.js': "import 'peer-one';\nimport 'peer-two';\nexport default () => null;",
    'docs/loads.mdx': page('./Loads.jsx'),
    'docs/Loads.jsx': 'window.seen = true;\nexport default () => null;',
    'docs/renders.mdx': page('./Renders.jsx'),
    'docs/Renders.jsx': "export default () => { throw new Error('No data'); };",
  });
  const { status, stderr } = await site.build();
  expect(status).toBe(1);
  for (const pattern of [
    /^docs\/a.mdx:1: "charts" cannot be imported.*\n {2}Also in docs\/b.mdx:1.\n {2}It affects \/a\/, \/b\/\.$/m,
    /^docs\/Syntax.jsx:2: This code cannot be bundled.*\n {2}It affects \/syntax\/\.$/m,
    /^docs\/Name.jsx:1: .*"absent" is not exported.*\n {2}It affects \/name\/\.$/m,
    /^node_modules\/widget\/index.js:1: "peer-one" cannot be imported.*\n {2}It affects \/package\/\.$/m,
    /^node_modules\/widget\/index.js:2: "peer-two" cannot be imported/m,
    /^docs\/loads.mdx:1: This page's code failed as it loaded: window is not defined/m,
    /^docs\/renders.mdx:\d: This page failed to render: No data/m,
    /failed with 7 problems/,
  ])
    expect(stderr).toMatch(pattern);
}, 120_000);

test('an import of a path that its package does not export names the path', async () => {
  const site = siteOf({
    'docs/a.mdx': page('widget'),
    'node_modules/widget/index.js': "export { default } from 'parts/hidden';",
    'node_modules/parts/package.json': '{ "name": "parts", "exports": { ".": "./index.js" } }',
  });
  const { status, stderr } = await site.build();
  expect(status).toBe(1);
  expect(stderr).toMatch(/cannot be bundled: "\.\/hidden" is not exported .*parts/);
});

test('a translated page imports a folder’s index, or JSON, by a path from its own place', async () => {
  const site = siteOf({
    'docusaurus.config.js':
      "export default { title: 'Acme', presets: ['classic'], i18n: { defaultLocale: 'en', locales: ['en', 'fr'] } };",
    'docs/intro.md': '# Intro',
    'i18n/fr/docusaurus-plugin-content-docs/current/intro.md': `import words from './words';\n${page('../../../../src/Part')} {words.hello}`,
    'i18n/fr/docusaurus-plugin-content-docs/current/words.json': '{ "hello": "Bonjour" }',
    'src/Part/index.tsx': 'export default () => <b>A part</b>;',
  });
  const { status, stderr } = await site.build();
  expect(status, stderr).toBe(0);
  expect(site.read('fr/docs/intro/index.html')).toMatch(/A part.*Bonjour/s);
});

test('in dev, a fault in what every page loads is shown, and so are the pages', async () => {
  const site = siteOf({
    'lectern.config.ts': config({ theme: 'theme.js' }),
    'theme.js': "import 'absent';\nexport default {};",
    'docs/index.md': '# Home\n\nStill here.',
  });
  const server = await serve('dev', site.root);
  onTestFinished(server.stop);
  expect(await (await fetch(server.url)).text()).toContain('Still here.');
  const { problems } = await (await fetch(`${server.url}index.json`)).json();
  expect(problems).toEqual([expect.stringMatching(/^theme.js:1: "absent" cannot be.*\n.*every page/)]);
}, 120_000);
