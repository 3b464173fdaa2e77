import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadPage } from '../../packages/builder/src/node/routes/loadPage.ts';
import { loadSite } from '../../packages/builder/src/node/routes/loadSite.ts';
import { compileSite, sourceSite } from '../support/fromSource.ts';
import { createSite } from '../support/site.ts';

const site = {
  'docusaurus.config.js':
    "export default { title: 'Acme', url: 'https://acme.example', baseUrl: '/', presets: [['classic', { blog: false }]] };",
  'docs/intro.md': '# Intro',
};

const wrapper = (name, more = '') =>
  `import Original from '@theme-original/${name}';\n${more}\nexport default (props) => <Original {...props} />;`;

async function noticesOf(files) {
  const { site: loaded } = await compileSite({ ...site, ...files });
  expect(loaded.problems.filter(({ kind }) => kind !== 'warning')).toEqual([]);
  return loaded.problems.map(({ message }) => message);
}

test("wrappers, and a site's own files in src/theme, get no notice", async () => {
  expect(
    await noticesOf({
      'src/theme/Root.js': 'export default ({ children }) => children;',
      'src/theme/TOC/index.tsx': wrapper(
        'TOC',
        "import { Props } from '@theme/TOCItems/Tree';\nimport Ad from './Ad';\nlet props: Props = Ad;",
      ),
      'src/theme/TOC/Ad.tsx': 'export default () => null;',
      'src/theme/Step/index.js': "import 'missing';",
    }),
  ).toEqual([]);
});

test('the ejected files of one folder get one notice', async () => {
  expect(
    await noticesOf({
      'src/theme/Navbar/index.js': "export { default } from '@theme/Navbar/Layout';",
      'src/theme/Navbar/Layout/index.js': "export { default } from './Backdrop';",
      'src/theme/Navbar/Layout/Backdrop.js': 'export default () => null;',
      'src/theme/Navbar/Logo/index.js': wrapper('Navbar/Logo'),
    }),
  ).toEqual([
    expect.stringMatching(
      /^The swizzled "Navbar" is left out: .*"@theme-original\/Navbar"\. Also left out: Navbar\/Layout\.$/,
    ),
  ]);
});

test.each([
  [
    "import { useTabs } from '@docusaurus/theme-common/internal'; useTabs;",
    '"useTabs" from "@docusaurus/theme-common/internal"',
  ],
  ["import '@theme/NavbarItem';", '"@theme/NavbarItem"'],
  ["require('confetti/lib');", 'the package "confetti", which is not installed'],
  ["import './gone.css';", '"./gone.css", which does not exist'],
])('a wrapper is left out if a file that it imports has: %s', async (code, lack) => {
  expect(
    await noticesOf({
      'src/theme/Footer.js': wrapper('Footer', "import '@site/src/extra';"),
      'src/extra.js': code,
    }),
  ).toEqual([expect.stringContaining(`"Footer" is left out: it needs ${lack}`)]);
});

test("a page's import of a name with no counterpart gives its line and the way out", async () => {
  const { problems } = await compileSite({
    ...site,
    'docs/a.mdx':
      "# A\n\nimport {\n  useColorMode,\n  useTabs as tabs,\n} from '@docusaurus/theme-common/internal';",
    'docs/b.mdx': "# B\n\nimport Item from '@theme/DocSidebarItems';",
  });
  expect(String(problems)).toMatch(/docs\/a.mdx:3: Lectern does not support "useTabs" .* Use "@theme\/Tabs"/);
  expect(String(problems)).toMatch(/docs\/b.mdx:3: The theme has no component .* "useDocsSidebar"/);
});

test("one build lists all that a site's own code lacks", async () => {
  const folder = createSite({
    ...site,
    'src/pages/index.js': "import '../a';\nimport '../b';\nexport default () => null;",
    'src/a.js':
      "\nimport { useHideableNavbar } from '@docusaurus/theme-common/internal';\nexport default useHideableNavbar;",
    'src/b.js': "\n\nimport Line from '@theme/CodeBlock/Line';\nexport default Line;",
  });
  onTestFinished(folder.remove);
  const { status, stderr } = await folder.build();
  expect(status).toBe(1);
  expect(stderr).toMatch(/src\/a.js:2: .*"useHideableNavbar".*themeConfig.navbar/);
  expect(stderr).toMatch(/src\/b.js:3: .*Show code with "@theme\/CodeBlock"/);
});

test('a page that is a symbolic link imports what lies beside its target', async () => {
  const { root, setup } = sourceSite({
    ...site,
    'old/tap.mdx': "import Demo from './Demo';\n\n<Demo />",
    'old/Demo.js': '',
  });
  symlinkSync('../old/tap.mdx', join(root, 'docs/tap.mdx'));
  const loaded = await loadSite(await setup());
  const { modules } = await loadPage(loaded, loaded.routes.get('/docs/tap/'));
  expect(modules[0].code).toContain('"@site/old/Demo"');
});

test('a swizzled component that fails to render is named', async () => {
  const folder = createSite({ ...site, 'src/theme/Root.js': 'export default () => window.innerWidth;' });
  onTestFinished(folder.remove);
  const { stderr } = await folder.build();
  expect(stderr).toContain('window is not defined (in src/theme/Root). Pages are first rendered in Node');
});
