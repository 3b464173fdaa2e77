import { describe, expect, test } from 'vitest';
import { loadSite } from '../../packages/builder/src/node/routes/loadSite.ts';
import { loadAlone } from '../../packages/builder/src/node/serve/loadAlone.ts';
import { compileSite, sourceSite } from '../support/fromSource.ts';

/** Compiles a Docusaurus site. `docs` and `rest` are the text of its docs options and of its other settings. */
async function compile(files, docs = '', rest = '') {
  const { pages, problems } = await compileSite({
    'docusaurus.config.js': `
      const all = (node) => [node, ...(node.children ?? []).flatMap(all)];
      const text = (value) => ({ type: 'text', value });
      const p = (value) => ({ type: 'paragraph', children: [text(value)] });
      const adds = (...nodes) => () => (tree) => void tree.children.push(...nodes);
      const says = (read) => () => (tree, file) => void tree.children.push(p(String(read(tree, file))));
      module.exports = { title: 'Acme', baseUrl: '/site/', presets: [['classic', { docs: { ${docs} } }]], ${rest} };`,
    ...files,
  });
  return { pages, problems, page: pages.get('/docs/a/') };
}

describe('markdown.format', () => {
  const TEXT = '<details>\n\n    Indented prose.\n\n</details>\n\n<div className="x">\n**bold**\n</div>\n';
  const isMdx = ({ markdown }) => !markdown.includes('```') && !markdown.includes('\\*');

  test.for([
    ['', true],
    [`markdown: { format: 'detect' }`, false],
    [`markdown: { format: 'md' }`, false],
  ])('a .md file of a Docusaurus site with { %s } is MDX: %s', async ([rest, expected]) => {
    const { page, problems } = await compile({ 'docs/a.md': TEXT }, '', rest);
    expect(problems).toEqual([]);
    expect(isMdx(page)).toBe(expected);
  });

  test('an HTML comment still ends the excerpt of a post that is MDX', async () => {
    const { setup } = sourceSite({
      'docusaurus.config.js': `module.exports = { title: 'Acme', presets: ['classic'] };`,
      'docs/a.md': '# A',
      'blog/2024-01-02-news.md': 'The start.\n\n<!--truncate-->\n\nThe rest.',
    });
    const site = await loadSite(await setup());
    const list = JSON.stringify((await loadAlone(site, site.routes.get('/blog/'))).data);
    expect([list.includes('The start.'), list.includes('The rest.')]).toEqual([true, false]);
  });

  test('Docusaurus 2 keeps indented code', async () => {
    const files = {
      'docs/a.md': TEXT,
      'package.json': '{ "dependencies": { "@docusaurus/core": "2.4.0" } }',
    };
    expect(isMdx((await compile(files)).page)).toBe(false);
  });

  test.each([
    ['2.4.3', 'iourl'],
    ['3.10.2', 'iourl-options'],
  ])('optional parameters in a heading get the anchor of Docusaurus %s', async (version, anchor) => {
    const { page } = await compile({
      'docs/a.md': '# API\n\n## io([url][, options])\n\n## `list[0][1]`',
      'package.json': `{ "dependencies": { "@docusaurus/core": "^${version}" } }`,
    });
    expect([...page.anchors]).toEqual(expect.arrayContaining([anchor, 'list01']));
  });

  test("Lectern's own config has the key, and front matter wins over it", async () => {
    const { pages } = await compileSite({
      'lectern.config.ts': `export default { markdown: { format: 'mdx' } };`,
      'docs/a.md': TEXT,
      'docs/b.md': `---\nformat: md\n---\n${TEXT}`,
      'docs/c.md': 'Steps:\n    - one\n\n    Indented prose.',
    });
    expect([isMdx(pages.get('/a/')), isMdx(pages.get('/b/'))]).toEqual([true, false]);
    expect(pages.get('/c/').markdown).toContain('Steps:\n\n- one\n\nIndented prose.');
  });
});

describe('what a plugin inserts', () => {
  const estree = (expression) =>
    `{ estree: { type: 'Program', body: [{ type: 'ExpressionStatement', expression: ${expression} }] } }`;
  test.for([
    [
      'a root',
      `{ type: 'root', children: [p('One'), { type: 'root', children: [p('Two')] }] }`,
      'One\n\nTwo',
    ],
    ['a list of nodes, and a gap', `[p('One'), p('Two')], null`, 'One\n\nTwo'],
    ['JSX with no children or attributes', `{ type: 'mdxJsxFlowElement', name: 'hr' }`, '---'],
    [
      'an admonition',
      `{ type: 'containerDirective', name: 'tip', children: [p('One')] }`,
      '> **Tip**\n>\n> One',
    ],
    ['another directive', `{ type: 'containerDirective', name: 'box', children: [p('One')] }`, 'One'],
    [
      'an expression that has only an estree',
      `{ type: 'mdxFlowExpression', data: ${estree(`{ type: 'Literal', value: 'One' }`)} }`,
      'One',
    ],
    [
      'a prop whose value is not its estree',
      `{ type: 'mdxJsxFlowElement', name: 'Admonition', children: [p('One')], attributes: [{ type: 'mdxJsxAttribute', name: 'title',
         value: { type: 'mdxJsxAttributeValueExpression', value: 'not code', data: ${estree(`{ type: 'Literal', value: 'Look' }`)} } }] }`,
      '> **Look**\n>\n> One',
    ],
  ])('%s renders', async ([, nodes, expected]) => {
    const { page, problems } = await compile(
      { 'docs/a.md': '# A\n\nText' },
      `remarkPlugins: [adds(${nodes})]`,
    );
    expect(problems).toEqual([]);
    expect(page.markdown).toBe(`# A\n\nText\n\n${expected}\n`);
  });

  test('an import counts wherever it is put', async () => {
    const nodes = `{ type: 'blockquote', children: [{ type: 'mdxjsEsm', value: "import Part from './_part.md'" }] },
      { type: 'mdxJsxFlowElement', name: 'Part' }`;
    const plugin = `() => (tree, file) => file.stem === 'a' ? adds(${nodes})()(tree) : undefined`;
    const { page, problems } = await compile(
      { 'docs/a.md': '# A', 'docs/_part.md': 'Shared' },
      `remarkPlugins: [${plugin}]`,
    );
    expect(problems).toEqual([]);
    expect(page.markdown).toContain('Shared');
  });
});

describe('what a plugin sees', () => {
  const urls = `says((tree) => all(tree).flatMap((node) => node.url ?? []).join(' '))`;
  const linked = {
    'docs/a.md': '[B](./b.md#b) [C][c]\n\n[c]: c/index.md',
    'docs/b.md': '# B',
    'docs/c/index.md': '# C',
  };

  test('links are as typed before the default plugins, and resolved after them', async () => {
    const { page, problems } = await compile(
      linked,
      `remarkPlugins: [${urls}], beforeDefaultRemarkPlugins: [${urls}]`,
    );
    expect(problems).toEqual([]);
    expect(page.markdown).toContain(
      '[B](/site/docs/b/#b) [C](/site/docs/c/)\n\n./b.md#b c/index.md\n\n/site/docs/b#b /site/docs/c/',
    );
  });

  test('the front matter, the title, admonitions and imports have their form in Docusaurus', async () => {
    const read = `(tree, file) => [file.data.contentTitle, ...tree.children.map((node) =>
      node.data?.estree?.body[0].type ?? node.data?.hProperties?.title ?? node.name ?? node.type)]`;
    const { page, problems } = await compile(
      { 'docs/a.md': `---\nid: a\n---\nimport Tabs from '@theme/Tabs';\n\n# Top\n\n:::tip[Look]\nText\n:::` },
      `remarkPlugins: [says(${read})]`,
    );
    expect(problems).toEqual([]);
    expect(page.markdown).toBe(
      '# Top\n\n> **Tip: Look**\n>\n> Text\n\nTop,yaml,ImportDeclaration,header,Look\n',
    );
  });

  test('a heading keeps its anchor and its place in the table of contents when a plugin changes it', async () => {
    const change = `() => (tree) => all(tree).filter((node) => node.depth).forEach((node) => {
      node.children.push(text(' (new)'));
      node.data.hProperties.className = 'new';
    })`;
    const { page } = await compile(
      { 'docs/a.md': '## One\n\n## Two {#second}' },
      `remarkPlugins: [${change}]`,
    );
    expect(page.data.toc.map(({ id, text }) => `${id}: ${text}`)).toEqual([
      'one: One (new)',
      'second: Two (new)',
    ]);
  });

  test('rehype plugins get code as elements, and it is still a code block afterwards', async () => {
    const change = `() => (tree) => all(tree).filter((node) => node.tagName === 'code').forEach((node) => {
      node.children[0].value = node.properties.className[0];
    })`;
    const { page } = await compile(
      { 'docs/a.md': '```js title="a.js"\nlet a;\n```' },
      `rehypePlugins: [${change}]`,
    );
    expect(page.markdown).toContain('```js title="a.js"\nlanguage-js\n```');
  });

  test("a plugin runs in the site's folder", async () => {
    const read = `says(() => require('node:fs').readFileSync('note.txt'))`;
    const { page } = await compile({ 'docs/a.md': '# A', 'note.txt': 'Found' }, `remarkPlugins: [${read}]`);
    expect(page.markdown).toContain('Found');
  });

  test("a docs area's plugins see its own files alone", async () => {
    const { pages } = await compile(
      {
        'docs/a.md': '# A',
        'versions.json': '["1"]',
        'versioned_docs/version-1/a.md': '# A',
        'src/pages/b.md': '# B',
      },
      `remarkPlugins: [adds(p('Added'))]`,
    );
    const changed = [...pages].filter(([, { markdown }]) => markdown.includes('Added'));
    expect(changed.map(([route]) => route)).toEqual(['/docs/next/a/', '/docs/a/']);
  });
});

test('in dev, a plugin may wait for a page that nobody has asked for', async () => {
  const { setup } = sourceSite({
    'lectern.config.ts': `let give;
      const other = new Promise((resolve) => (give = resolve));
      const inline = () => async (tree, file) => file.stem === 'b' ? give(tree) : void tree.children.push(await other);
      export default { markdown: { remarkPlugins: [inline] } };`,
    'docs/a.md': '# A',
    'docs/b.md': 'Shared',
  });
  const site = await loadSite(await setup());
  expect((await loadAlone(site, site.routes.get('/a/'))).markdown).toBe('# A\n\nShared\n');
});
