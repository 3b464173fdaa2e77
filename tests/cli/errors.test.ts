import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { matching, problemsOf, siteOf } from '../support/cli.ts';
import { config, PNG } from '../support/site.ts';

describe('broken links', () => {
  const files = {
    'lectern.config.ts': config({
      navbar: {
        items: [
          { label: 'Domains', to: '/features/domian' },
          { type: 'doc', docId: 'indx' },
        ],
      },
      footer: { links: [{ label: 'Terms', href: '/terms.pdf' }] },
      redirects: [{ from: '/old', to: '/features/domains/#gone' }],
    }),
    'sidebars.json':
      '{\n  "main": [\n    "index",\n    "features/domain",\n    { "type": "link", "label": "X", "href": "/nowhere/at/all" },\n    { "Again": ["features/domain"] },\n  ]\n}',
    'docs/features/domains.md': '# Domains\n\n## Add a domain',
    'docs/diagram.png': PNG,
    'docs/draft.md': '---\ndraft: true\n---',
    'docs/_part.md': '\n[in a partial](./missing.md)',
    'docs/links.md': [
      '---\ntitle: Links\n---',
      '[a](/features/domain/) <b>with HTML</b>',
      '[b](./features/domians.md)',
      '[c](features/domains.md#add-domain)',
      '![d](./diagramm.png)',
      '[e](./draft.md)',
      '[f](./domains.md)',
      '[g](www.example.com)',
      '<img src="diagram.png" srcset="diagram.png 1x,large.png 2x">',
    ].join('\n'),
    'docs/uses.mdx':
      'import Part from \'./_part.md\';\nexport const Own = () => <a href="/made-by-code/" id="own">x</a>;\n\n<Part />\n\n<Own />\n\n[fine](#own)',
  };

  test('are all listed in one run, with file, line and the nearest match', async () => {
    expect(await problemsOf(siteOf(files))).toEqual(
      matching(
        /^docs\/_part.md:2: "\.\/missing.md" is not a page/,
        /^docs\/links.md:4: "\/features\/domain\/" is not a page. Did you mean "\/features\/domains\/"\?$/,
        /^docs\/links.md:5: .*Did you mean "\.\/features\/domains.md"\?$/,
        /^docs\/links.md:6: .*no anchor "#add-domain". Did you mean "#add-a-domain"\?$/,
        /^docs\/links.md:7: .*Did you mean "\.\/diagram.png"\?$/,
        /^docs\/links.md:8: .*is a draft/,
        /^docs\/links.md:9: .*Did you mean "\.\/features\/domains.md"\?$/,
        /^docs\/links.md:10: .*Put "https:\/\/" before it/,
        /^docs\/links.md:11: "large.png" is not a file/,
        /^docs\/uses.mdx:6: "\/made-by-code\/" is not a page/,
        /^lectern.config.ts:6: "\/features\/domian" is not a page. Did you mean/,
        /^lectern.config.ts:10: .*"indx".*Did you mean "index"\?$/,
        /^lectern.config.ts:18: "\/terms.pdf" is not a file/,
        /^lectern.config.ts:25: .*no anchor "#gone"/,
        /^sidebars.json:4: No page has the id "features\/domain". Did you mean "features\/domains"\?$/,
        /^sidebars.json:5: "\/nowhere\/at\/all" is not a page/,
        /^sidebars.json:6: No page has the id/,
      ),
    );
  });

  test('are warnings with --broken-links warn', async () => {
    const site = siteOf(files);
    const { status, stderr } = await site.build('--broken-links', 'warn', '--base', '/help/');
    expect(stderr).toContain('links to "/made-by-code/", outside the base /help/');
    expect(stderr).toMatch(/^17 warnings\n/);
    expect(status).toBe(0);
    expect(site.has('links/index.html')).toBe(true);
  });
});

test('every faulty page is named in one run, with its line and a remedy', async () => {
  const site = siteOf({
    'docs/a-brace.mdx': `Text\n\n{${'<br>\n'.repeat(40)}`,
    'docs/b-loop.mdx': "import Loop from './_loop.mdx';\n\n<Loop />",
    'docs/_loop.mdx': "\nimport Loop from './_loop.mdx';\n\n<Loop />",
    'docs/c.md': 'One',
    'docs/c/index.md': 'Two',
    'docs/d-key.md': '---\ntitle: Fine\nsidebar_position: first\n---',
    'docs/e-yaml.md': '---\ntitle: Step 1: install\n---',
    'docs/e-pasted.md': '---\nid: a\ntitle:\u00a0Pasted\nslug: b\n---',
    'docs/f-open.md': '---\ntitle: Open\n\nText',
    'docs/f-toml.md': '+++\ntitle = "Hugo"\n+++',
    'docs/g-tag.mdx': 'Text\n\n<Tabs>\n\nNever closed',
    'docs/h-name.mdx': 'Text\n\nDeploy to {region}.\n\n<Bagde>New</Bagde>',
    'docs/i-latin.md': Buffer.from('Größe', 'latin1'),
    'docs/j-deep.md': `${'> '.repeat(200)}deep`,
    'docs/k-import.mdx': "import Tabs from '@theme/Tbas';",
    'docs/l-large.md': 'word '.repeat(500_000),
    'docs/_category_/ignored.md': '',
    'docs/m/_category_.json': '{\n  "lable": "M"\n}',
    'docs/m/page.md': '<Card title="A" icon="no-such-icon" />',
  });
  symlinkSync('..', join(site.root, 'docs/m/up'));
  expect(await problemsOf(site)).toEqual(
    matching(
      /^docs\/_loop.mdx:2: .*loop: docs\/_loop.mdx → docs\/_loop.mdx/,
      /^docs\/a-brace.mdx:3: This "\{" is never closed/,
      /^docs\/c.md:1: This page and docs\/c\/index.md both have the route \/c\//,
      /^docs\/d-key.md:3: "sidebar_position" must be a number, not "first"/,
      /^docs\/e-pasted.md:3: This line has a no-break space or a wide space/,
      /^docs\/e-yaml.md:2: This is not valid YAML.*Put quotes/,
      /^docs\/f-open.md:1: The front matter is never closed/,
      /^docs\/f-toml.md:1: This front matter is TOML/,
      /^docs\/g-tag.mdx:3: .*closing tag for `<Tabs>`/,
      /^docs\/h-name.mdx:3: "region" is not defined/,
      /^docs\/h-name.mdx:5: .*Did you mean "Badge"\?/,
      /^docs\/i-latin.md:1: This file is not UTF-8/,
      /^docs\/j-deep.md:1: .*more than 100 levels/,
      /^docs\/k-import.mdx:1: .*Did you mean "@theme\/Tabs"\?/,
      /^docs\/l-large.md:1: .*limit of 2 MB/,
      /^docs\/m\/_category_.json:2: .*"lable" \(did you mean "label"\?\)/,
      /^docs\/m\/page.md:1: There is no icon "no-such-icon"/,
      /^docs\/m\/up:1: This symbolic link leads back/,
    ),
  );
});

test('an admonition that is never closed gets a warning, and one that is gets none', async () => {
  const site = siteOf({
    'docs/a.md': 'Text\n\n:::note\nOpen.\n\n## The rest',
    'docs/b.mdx': ':::note\nOpen.\n\n:::tip\nClosed.\n:::\n\nThe rest.',
    'docs/c.md': ':::note On one line :::\n\nThe rest.',
    'docs/fine.md': '::::note\n:::tip\nA\n:::\n::::  \n\n- :::note\n  B\n  :::\n\n> :::note\n> C\n> :::',
  });
  const { status, stderr } = await site.build();
  expect(stderr.trim().split('\n')).toEqual(
    matching(
      /^3 warnings$/,
      /^docs\/a.md:3: This ":::note" is never closed.*End it with a line of ":::"\.$/,
      /^docs\/b.mdx:1: This ":::note" is never closed.*"::::" outside/,
      /^docs\/c.md:1: This ":::note" is never closed/,
    ),
  );
  expect(status).toBe(0);
});

test.each([
  ['is empty', 'sidebars.json', '', /^sidebars.json:1: The sidebars file is empty/],
  [
    'holds itself',
    'sidebars.js',
    "const main = []; main.push({ type: 'category', label: 'A', items: main }); export default { main };",
    /^sidebars.js:1: The sidebars file is nested too deeply, or contains itself/,
  ],
  [
    'has an empty label',
    'sidebars.json',
    '{ "main": [\n{ "type": "category", "label": "", "items": ["index"] }] }',
    /^sidebars.json:2: "main\[0\].label" must not be empty/,
  ],
])('a sidebars file that %s is named', async (_name, file, source, pattern) => {
  expect(await problemsOf(siteOf({ [file]: source }))).toEqual(matching(pattern));
});

test('MDX that the parser would never finish is given up, and later pages are still read', async () => {
  const site = siteOf({
    'docs/a.mdx': `Text\n\n{\`${'}'.repeat(200_000)}`,
    'docs/b.mdx': '{missing}',
  });
  expect(await problemsOf(site)).toEqual(
    matching(
      /^docs\/a.mdx:3: This page could not be read in 4 seconds/,
      /^docs\/b.mdx:1: "missing" is not defined/,
    ),
  );
});

test.each([
  [
    'an import that is missing',
    { 'docs/Chart.jsx': '' },
    './Chrat.jsx',
    /^docs\/page.mdx:2: "\.\/Chrat.jsx" cannot be imported.*Did you mean "\.\/Chart.jsx"\?/,
  ],
  [
    'a component with a syntax error',
    { 'docs/Chart.tsx': '\n\nexport default () => <p>;' },
    './Chart',
    /^docs\/Chart.tsx:3: This code cannot be bundled: \w/,
  ],
  [
    'a component whose own import is missing',
    { 'docs/Chart.tsx': "\nexport { default } from 'charts';" },
    './Chart',
    /^docs\/Chart.tsx:2: "charts" cannot be imported/,
  ],
  [
    'a component that throws',
    { 'docs/Chart.jsx': 'export default () => window.innerWidth;' },
    './Chart',
    /^docs\/page.mdx:4: .*window is not defined.*useEffect/,
  ],
])('%s is named', async (_name, files, specifier, pattern) => {
  const site = siteOf({ ...files, 'docs/page.mdx': `\nimport Chart from '${specifier}';\n\n<Chart />` });
  expect(await problemsOf(site)).toEqual(matching(pattern));
});

describe('the config', () => {
  test('names each wrong key, with its line and the valid values', async () => {
    const settings = {
      titel: 'A',
      url: 'docs.example.com',
      colorMode: { defaultMode: 'blue' },
      navbar: { items: [{ type: 'button' }, { label: 'A' }] },
    };
    expect(await problemsOf(siteOf({ 'lectern.config.ts': config(settings) }))).toEqual(
      matching(
        /^lectern.config.ts:2: The config has no key "titel" \(did you mean "title"\?\). The valid keys are title, /,
        /^lectern.config.ts:3: "url" must be an origin/,
        /^lectern.config.ts:5: "colorMode.defaultMode" must be one of "light", "dark", not "blue"/,
        /^lectern.config.ts:8: "navbar.items\[1\]" needs "to" or "href"/,
        /^lectern.config.ts:10: "navbar.items\[0\].type" must be one of .*"dropdown".*not "button"/,
      ),
    );
  });

  test.each([
    [
      'an accent that is no colour',
      config({ accent: { light: 'teal', dark: 'blurple' } }),
      /^lectern.config.ts:4: "accent.dark" cannot be used. "blurple" is not an opaque CSS colour/,
    ],
    [
      'a syntax error',
      'export default {\n  title: "A"\n  base: "/"\n}',
      /^lectern.config.ts:3: This file could not be run/,
    ],
    ['a thrown error', 'const a: number = 1;\nmissing(a);', /^lectern.config.ts:2: .*missing is not defined/],
    ['no default export', 'export const title = "A";', /^lectern.config.ts:1: .*no default export/],
  ])('with %s is named', async (_name, source, pattern) => {
    expect(await problemsOf(siteOf({ 'lectern.config.ts': source }))).toEqual(matching(pattern));
  });

  test('may not redirect in a loop, or away from a page', async () => {
    const redirects = [
      { from: '/', to: 'https://example.com' },
      { from: '/a', to: '/b' },
      { from: '/b', to: '/a' },
    ];
    expect(await problemsOf(siteOf({ 'lectern.config.ts': config({ redirects }) }))).toEqual(
      matching(/:4: .*would hide the page/, /:8: .*loop: \/b\/ → \/a\/ → \/b\//, /:9: .*loop/),
    );
  });
});
