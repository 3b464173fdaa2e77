import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { config, createSite, filesIn, lectern } from '../support/site.ts';

const fence = '```';

const files = {
  'lectern.config.ts': config({
    title: 'Acme',
    description: 'All about Acme.',
    url: 'https://acme.example',
    base: '/help/',
    variables: { product: 'Acme' },
    head: [{ tag: 'script', attributes: { src: 'https://stats.example/count.js', async: true } }],
    redirects: [
      { from: '/old page*', to: '/guides/deploy#steps' },
      { from: '/away', to: 'https://example.com/a b\n/evil /x' },
    ],
  }),
  'static/_redirects': '/mine /help/ 302\n',
  'docs/index.mdx': "import Chip from './Chip';\n\n# Home\n\n<Chip>Kept text</Chip>",
  'docs/Chip.jsx': 'export default ({ children }) => <b>{children}</b>;',
  'docs/guides/_note.md': ':::tip\nUse {props.tool} with {{product}}.\n:::',
  'docs/guides/deploy.md': `---
title: Deploy
description: Put it online.
---

import Note from './_note.md';

## Steps

1. Read the **first** [page](../index.mdx), with a_b and 2 \\* 3.
2. Run:

   ${fence}bash title="Shell"
   echo "<ok>" && exit
   ${fence}

<Note tool="Git" />

<Tabs>
  <TabItem value="a" label="Linux">Use \`apt\`.</TabItem>
</Tabs>

| Key | Use |
| --- | --- |
| \`a\\|b\` | Either |
`,
};

const site = createSite(files);
beforeAll(() => site.buildCleanly(), 60_000);
afterAll(site.remove);

test('a page has a Markdown twin, with partials, variables and links resolved', () => {
  expect(site.read('index.md')).toBe('# Home\n\nKept text\n');
  expect(site.read('guides/deploy/index.md')).toBe(`# Deploy

Put it online.

## Steps

1. Read the **first** [page](/help/), with a_b and 2 \\* 3.

2. Run:

   ${fence}bash title="Shell"
   echo "<ok>" && exit
   ${fence}

> **Tip**
>
> Use Git with Acme.

**Linux**

Use \`apt\`.

| Key | Use |
| --- | --- |
| \`a\\|b\` | Either |
`);
});

test('llms.txt lists the twins, and llms-full.txt holds them', () => {
  expect(site.read('llms.txt')).toMatch(
    /^# Acme\n\n> All about Acme\.\n\n## Docs\n\n- \[Home\]\(https:\/\/acme\.example\/help\/index\.md\)/,
  );
  expect(site.read('llms.txt')).toContain(
    '## guides\n\n- [Deploy](https://acme.example/help/guides/deploy/index.md): Put it online.\n',
  );
  expect(site.read('llms-full.txt')).toContain(
    `Source: https://acme.example/help/guides/deploy/\n\n${site.read('guides/deploy/index.md')}`,
  );
});

test("_redirects has the site's own rules, then a 301 for each redirect, one a line", () => {
  expect(site.read('_redirects').split('\n')).toEqual([
    '/mine /help/ 302',
    '/help/old%20page%2A/ /help/guides/deploy/#steps 301',
    '/help/away/ https://example.com/a%20b%0A/evil%20/x 301',
    '',
  ]);
});

test('_headers caches hashed files, and allows only the scripts that the pages hold', () => {
  const headers = site.read('_headers');
  expect(headers).toContain('/help/assets/*\n  Cache-Control: public, max-age=31536000, immutable');
  expect(headers).toMatch(
    /^\/help\/\*\n {2}Content-Security-Policy: script-src 'self' https:\/\/stats\.example( 'sha256-[^']+'){4}; object-src 'none'/,
  );
});

test('the shell asks to be compiled as it downloads, and code that may never run does not', () => {
  const hinted = readdirSync(join(site.root, 'dist/assets')).filter(
    (name) =>
      name.endsWith('.js') && site.read(`assets/${name}`).startsWith('//# allFunctionsCalledOnLoad\n'),
  );
  expect(hinted).toContainEqual(expect.stringMatching(/^lectern-/));
  for (const name of hinted) expect(site.read('guides/deploy/index.html')).toContain(name);
});

test('the same input builds the same bytes, in any folder', async () => {
  const again = createSite(files);
  onTestFinished(again.remove);
  await again.buildCleanly();
  const contents = ({ root }) =>
    filesIn(join(root, 'dist')).map((path) => [path, readFileSync(join(root, 'dist', path), 'latin1')]);
  expect(contents(again)).toEqual(contents(site));
});

test('check lists what an old build had and the site has lost, with redirects that fix it', async () => {
  const moved = createSite({
    'old/404.html': '<h1>Not found</h1>',
    'old/__docusaurus/debug/routes/index.html': '<h2 id=routes>Routes</h2>',
    'old/docs/404.html/index.html': '<meta http-equiv=refresh content="0; url=/404.html">',
    'old/index.html': '<nav><h2 id=menu>Menu</h2></nav><main><h1>Home</h1></main>',
    'old/install.html': '<main><h2 id="größe">A</h2><h2 id=set-up>B</h2><a name="by-hand"></a></main>',
    'old/deploy/index.html': '<main></main>',
    'sitemap.xml':
      '<urlset>\n<url><loc>https://acme.example/install</loc></url>\n<url><loc>https://acme.example/instal/</loc></url></urlset>',
    'docs/index.md': '# Home',
    'docs/install.md': '## Größe\n\n## Setup',
    'docs/guides/deploy.md': '## By hand',
  });
  onTestFinished(moved.remove);
  const check = (against) => lectern(['check', '--against', against], moved.root);

  const { status, stdout } = await check('old');
  expect(status).toBe(1);
  expect(stdout.split('\n').filter((line) => line.includes('no longer'))).toEqual([
    'old/deploy/index.html:1: /deploy/ no longer resolves. Redirect it to /guides/deploy/',
    'old/install.html:1: /install/#set-up no longer resolves. Redirect it to /install/#setup',
    'old/install.html:1: /install/#by-hand no longer resolves. Redirect it to /guides/deploy/#by-hand',
  ]);
  expect(stdout).toMatch(/\nLost: 1 of 3 URLs, and 2 of 3 anchors\.\n$/);
  expect((await check('sitemap.xml')).stdout).toContain(
    'sitemap.xml:3: /instal/ no longer resolves. Redirect it to /install/',
  );

  moved.write({ 'lectern.config.ts': `export default { ${/redirects: \[[^]*\],/.exec(stdout)[0]} };` });
  expect(await check('old')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('All 3 URLs and 3 anchors still resolve.'),
  });
  expect(moved.has('')).toBe(false);
});

test('check finds the initials of the list of tags, which the theme makes', async () => {
  const moved = createSite({
    'old/tags/index.html': '<main><h2 id=S>S</h2></main>',
    'docs/index.md': '---\ntags: [setup]\n---\n# Home',
  });
  onTestFinished(moved.remove);
  const { stdout } = await lectern(['check', '--against', 'old'], moved.root);
  expect(stdout).toContain('Lost: 0 of 1 URL');
  expect(stdout).toContain('and 0 of 1 anchor');
});

test('init writes a site that builds, and overwrites nothing', async () => {
  const fresh = createSite({ 'static/logo.svg': '<svg viewBox="0 0 1 1"/>', 'other/docs/mine.md': '# Mine' });
  onTestFinished(fresh.remove);
  expect((await lectern(['init'], fresh.root)).status).toBe(0);
  expect(await fresh.build()).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('Before you publish, set "url"'),
  });
  expect([fresh.page('guides/writing/').title, fresh.read('logo.svg')]).toEqual([
    'Write a page',
    '<svg viewBox="0 0 1 1"/>',
  ]);
  expect(await lectern(['init'], fresh.root)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already has a site'),
  });

  await lectern(['init', 'other'], fresh.root);
  expect(readdirSync(join(fresh.root, 'other/docs'))).toEqual(['mine.md']);
  await fresh.buildCleanly('other');
});
