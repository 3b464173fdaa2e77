import { expect, test } from 'vitest';
import { loadWith } from '../../../../../../tests/support/inProcess.ts';

async function compile(body, { settings, files } = {}) {
  const { pages, problems } = await loadWith([], {
    settings,
    files: { 'docs/index.md': `# Home\n\n${body}`, ...files },
  });
  const { data, modules, markdown } = pages.get('/');
  return { content: data.content, modules: modules.map(({ id }) => id), markdown, problems: problems() };
}

const fence = (info, lines) => `\`\`\`${info}\n${'a\n'.repeat(lines)}\`\`\``;
const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;

test('a page gets the modules of the extras that it uses, and no others', async () => {
  expect((await compile(`Text.\n\n${fence('js title="a.js" {1}', 40)}`)).modules).toEqual([]);
  expect((await compile('Press <Kbd>Esc</Kbd>.\n\n```js\na // [!code ++]\n```')).modules).toEqual([
    'CodeMarks',
    'Kbd',
  ]);
});

test("a site's own component of the same name comes first", async () => {
  const { content } = await compile('<Figure />', {
    settings: { components: './own.jsx' },
    files: { 'own.jsx': 'export const Figure = () => null;' },
  });
  expect(content[0].body).toMatchObject([{ slot: 0 }]);
});

test('a list becomes a file tree, and stays a list in the Markdown', async () => {
  const list =
    '- src/ the `app`\n  - **main.py** - start here\n  - __init__.py\n  - `my notes.txt`\n- [a.md](#home)\n- ...';
  const { content, markdown } = await compile(`<FileTree>\n\n${list}\n\n</FileTree>`);
  const item = (props, more) => ({ tag: 'FileTreeItem', props, ...more });
  expect(content[0].children).toEqual([
    item(
      { name: 'src/' },
      {
        nodeProps: { comment: ['the ', { tag: 'code', children: ['app'] }] },
        children: [
          item({ name: 'main.py', marked: true }, { nodeProps: { comment: ['start here'] } }),
          item({ name: '__init__.py' }),
          item({ name: 'my notes.txt' }),
        ],
      },
    ),
    item({ name: 'a.md', href: '#home' }),
    item({ name: '...' }),
  ]);
  expect(markdown).toContain('- src/ the `app`');
});

test('underscores in a file tree are part of the name, and stars mark it', async () => {
  const { content } = await compile('<FileTree>\n- __tests__/\n- __pycache__\n- **main**.py\n</FileTree>');
  expect(content[0].children.map(({ props }) => props)).toEqual([
    { name: '__tests__/' },
    { name: '__pycache__' },
    { name: 'main.py', marked: true },
  ]);
});

test("the link of a file tree's item is resolved", async () => {
  const { content } = await compile('<FileTreeItem name="a" href="./a.md" />', {
    files: { 'docs/a.md': '# A' },
  });
  expect(content[0].props.href).toBe('/a/');
});

test.each([
  ['<Video title="Tour" />', '<Video> needs "src".'],
  ['<FileTreeItem />', '<FileTreeItem> needs "name".'],
  ['<Figure src="a.png" />', '<Figure> has no prop "src".'],
  ['<Accordion title="Why?">Because.</Accordion>', '<Accordion> has no prop "title".'],
])('%s is refused', async (body, message) => {
  expect((await compile(body)).problems).toEqual([expect.stringContaining(`docs/index.md:3: ${message}`)]);
});

test.each([
  ['js fold', 30, undefined, true],
  ['js fold', 14, undefined, false],
  ['js title="a fold b"', 30, undefined, false],
  ['js', 30, 20, true],
  ['js', 20, 20, false],
  ['js nofold', 30, 20, false],
])('"%s" with %i lines and foldAfter %s folds: %s', async (info, lines, foldAfter, folds) => {
  const { modules } = await compile(fence(info, lines), { settings: { code: { foldAfter } } });
  expect(modules).toEqual(folds ? ['CodeFold'] : []);
});

test.each([
  ['title="app.py"', 'lucide-file-code'],
  ['title="Dockerfile"', 'lucide-file-cog'],
  ['title="Run it" icon=terminal', 'lucide-terminal'],
  ['title="Terminal"', undefined],
  ['title="a.py" icon=none', undefined],
])('%s has the icon %s', async (info, icon) => {
  const { content } = await compile(fence(`text ${info}`, 1));
  expect(content[0].nodeProps?.icon[0].html).toEqual(icon && expect.stringContaining(icon));
});

test('imageZoom takes large images that stand alone', async () => {
  const { content } = await compile(
    '![a](big.svg)\n\n![a](small.svg)\n\n[![a](big.svg)](#home)\n\nSee ![a](big.svg)',
    {
      settings: { imageZoom: true },
      files: { 'docs/big.svg': svg(900), 'docs/small.svg': svg(90) },
    },
  );
  expect(content.map(({ tag }) => tag)).toEqual(['Zoom', 'p', 'p', 'p']);
});

test('the Markdown of a page keeps what its components say', async () => {
  const { markdown } = await compile(
    [
      ':::warning[Back up first]\nIt deletes data.\n:::',
      'Go: <Button href="#home">One</Button><Button href="#home">Two</Button>',
      'A <Term definition="One copy of an app">replica</Term>, <Kbd>Ctrl+C</Kbd>',
      '<Figure caption="The plan">\n\n![Plan](https://example.com/a.png)\n\n</Figure>',
      '<Video src="https://youtu.be/abc" title="Tour" />',
    ].join('\n\n'),
  );
  expect(markdown.split('\n\n').slice(1)).toEqual([
    '> **Warning: Back up first**\n>\n> It deletes data.',
    'Go: [One](#home) [Two](#home)',
    'A replica (One copy of an app), `Ctrl+C`',
    '![Plan](https://example.com/a.png)',
    '*The plan*',
    '[Tour](https://youtu.be/abc)\n',
  ]);
});
