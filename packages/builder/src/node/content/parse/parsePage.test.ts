import type { Nodes } from 'mdast';
import { describe, expect, test } from 'vitest';
import { problemsOf, type Problem } from '../../model/problem.ts';
import { createVariableTable } from '../../model/variables.ts';
import { parsePage } from './parsePage.ts';

/** A tree on one line: `p(text <b>(more) a[url](label))`. Code and expressions have their own marks. */
function show(node: Nodes): string {
  const inside = 'children' in node ? node.children.map(show).join('') : '';
  if (node.type === 'root') return inside;
  if (node.type === 'text') return node.value;
  if (node.type === 'link') return `a[${node.url}](${inside})`;
  if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') return `js(${node.value})`;
  if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
    const props = node.attributes.map(({ value }) => ` ${typeof value === 'object' ? value?.value : value}`);
    return `<${node.name}${props.join('')}>(${inside})`;
  }
  return `${node.type.replace('paragraph', 'p')}(${'value' in node ? node.value : inside})`;
}

async function read(file: string, body: string): Promise<string> {
  const problems: Problem[] = [];
  const source = {
    file,
    body,
    frontMatter: {},
    rawFrontMatter: {},
    problems,
    placeOf: () => ({ file, line: 1 }),
  };
  const shown = await parsePage(source, createVariableTable({}), {}, problems).then(show, (error) => {
    problems.push(...problemsOf(error));
    return '';
  });
  return shown + problems.map(({ line, message }) => `${line}: ${message}`).join('\n');
}

const plain = (body: string) => read('a.md', body);
const mixed = async (body: string) => (await read('a.md', `{/**/}\n\n${body}`)).replace('js(/**/)', '');
const mdx = (body: string) => read('a.mdx', body);

describe.each([
  ['plain Markdown', plain],
  ['a .md file that uses MDX', mixed],
  ['MDX', mdx],
])('in %s', (_name, parse) => {
  test.each([
    ['::: tip\nA\n:::', '<Admonition tip>(p(A))'],
    ['::: tip Be *quick*\nA\n:::', '<Admonition tip>(<#title>(p(Be emphasis(quick)))p(A))'],
    [':::tip{#id} Title\nA\n:::', '<Admonition tip id>(<#title>(p(Title))p(A))'],
    ['- ::: note\n  A\n  :::', 'list(listItem(<Admonition note>(p(A))))'],
    ['::: tip\n```\n:::\n```\n:::', '<Admonition tip>(code(:::))'],
    [
      '::: note\n- A\n  :::tip\n  B\n  :::\n- C\n:::',
      '<Admonition note>(list(listItem(p(A)<Admonition tip>(p(B)))listItem(p(C))))',
    ],
    ['::: other\nA\n:::', 'p(::: other\nA\n:::)'],
  ])('the admonition %j is read as it was meant', async (source, tree) => {
    expect(await parse(source)).toBe(tree);
  });

  test.each([
    ['Note:see[this](./a.md)', 'p(Note:seea[./a.md](this))'],
    ['Note:see[this][b]\n\n[b]: /b', 'p(Note:seelinkReference(this))definition()'],
    ['At 09:45[^1]\n\n[^1]: Late', 'p(At 09:45footnoteReference())footnoteDefinition(p(Late))'],
    ['Grant read:users on key:value[0]', 'p(Grant read:users on key:value[0])'],
    ['<https://example.com/a_b> <5 ms', 'p(a[https://example.com/a_b](https://example.com/a_b) <5 ms)'],
    ['<me@example.com>', 'p(a[mailto:me@example.com](me@example.com))'],
  ])('no text or link is lost in %j', async (source, tree) => {
    expect(await parse(source)).toBe(tree);
  });

  test.each(['{#a}', '<!-- #a -->', '{/* #a */}', '{/*#a*/}'])(
    '%s names the anchor of a heading',
    async (id) => {
      expect(await parse(`## *Set* up ${id}`)).toBe('heading(emphasis(Set) up {#a})');
    },
  );

  test.each([
    ['**警告：**删除', 'p(strong(警告：)删除)'],
    ['これは*「大切」*です', 'p(これはemphasis(「大切」)です)'],
    ['**설치(필수)**를', 'p(strong(설치(필수))를)'],
    ['~~旧的。~~新的', 'p(delete(旧的。)新的)'],
    [
      'https://example.com/start，然后**登录**。',
      'p(a[https://example.com/start](https://example.com/start)，然后strong(登录)。)',
    ],
    ['见（www.example.com/资料）', 'p(见（a[http://www.example.com/资料](www.example.com/资料)）)'],
    ['[见](https://example.com/a，b)', 'p(a[https://example.com/a，b](见))'],
    [':::tip **注意：**先读\nA\n:::', '<Admonition tip>(<#title>(p(strong(注意：)先读))p(A))'],
    ['`**警告：**删除`', 'p(inlineCode(**警告：**删除))'],
  ])('emphasis and links suit the CJK prose %j', async (source, tree) => {
    expect(await parse(source)).toBe(tree);
  });

  test('an admonition ends a code block in it that was left open', async () => {
    expect(await parse(':::tip\n```js\na\n:::\n\nB\n\n```js\nc\n```')).toBe(
      '<Admonition tip>(code(a))p(B)code(c)',
    );
  });

  test('an admonition that takes the closing line of the next gets one warning', async () => {
    expect(await parse(':::note\nA\n\n:::tip\nB\n:::\n\nC')).toMatch(
      /p\(C\)\d: This ":::note" is never closed.*"::::" outside.*$/,
    );
  });

  test.each(['::::note\n:::tip\nA\n:::\n::::  \n', '- :::note\n  B\n  :::\n', '> :::note\n> C\n> :::'])(
    '%j gets no warning',
    async (source) => {
      expect(await parse(source)).not.toContain('never closed');
    },
  );

  test('maths stays as typed', async () => {
    expect(await parse('$$\nf:x[0](y) <br> {#a}\n::: tip\n$$')).toBe('math(f:x[0](y) <br> {#a}\n::: tip)');
  });

  test('"$$" in a code block does not turn prose into maths', async () => {
    expect(await parse('```sql\n$$\n```\n\n$$ or $$')).toBe('code($$)p($$ or $$)');
  });
});

test.each([
  ['    ::: tip\n    a:b[0](c)', 'code(::: tip\na:b[0](c))'],
  ['<pre>on:list[0](e)\n::: tip</pre>', 'html(<pre>on:list[0](e)\n::: tip</pre>)'],
  ['<script>\nx = {run:fns[0](1)}\n</script>', 'html(<script>\nx = {run:fns[0](1)}\n</script>)'],
])('in plain Markdown, the code in %j stays as typed', async (source, tree) => {
  expect(await plain(source)).toBe(tree);
  // The same when other syntax on the page calls for the extensions.
  expect(await plain(`${source}\n\n::: tip\n:::`)).toBe(`${tree}<Admonition tip>()`);
});

describe.each([
  ['a .md file', mixed],
  ['an .mdx file', mdx],
])('MDX in %s', (_name, parse) => {
  test.each([
    ['export const o = {run:fns[0](1)};', 'mdxjsEsm(export const o = {run:fns[0](1)};)'],
    ['export const s = `\n\n::: tip <br>\n`;', 'mdxjsEsm(export const s = `\n\n::: tip <br>\n`;)'],
    ['<CodeBlock>{"a<br>b <!-- c -->"}</CodeBlock>', '<CodeBlock>(js("a<br>b <!-- c -->"))'],
    ['<A b="<br> <https://c.example> d:e[0](f)" />', '<A <br> <https://c.example> d:e[0](f)>()'],
    ['A\n<B /> {1} {"<!--"}', 'p(A\n<B>() js(1) js("<!--"))'],
    ['<pre>on:list[0](e)</pre>', '<pre>(on:list[0](e))'],
    ['<pre>\n::: tip\n</pre>', '<pre>(p(::: tip))'],
    ['  <pre>\n  ::: tip\n  </pre>\n\n- {[\n  1]}', '<pre>(p(::: tip))list(listItem(js([\n1])))'],
  ])('keeps the code in %j as typed', async (source, tree) => {
    expect(await parse(source)).toBe(tree);
  });

  test.each([
    ['A<br>B <img src={a}> <br></br>', 'p(A<br>()B <img a>() <br>())'],
    ['A <!-- {b --> C', 'p(A js(/**/) C)'],
    ['<div><!-- a -->\n\nB\n\n<!-- c --></div>', '<div>(js(/**/)p(B)js(/**/))'],
    ['A\n<!-- b\n\n- c\n--> D', 'p(A)js(/**/)p(D)'],
    ['- A\n<!-- - b\n- c -->', 'list(listItem(p(A)))js(/**/)'],
    ["<div>\n\nimport A from 'a';\n\n</div>", "<div>()mdxjsEsm(import A from 'a';)"],
    ["import A from 'a';\n\nimport A from 'a';", "mdxjsEsm(import A from 'a';)mdxjsEsm(import A from 'a';)"],
  ])('accepts %j', async (source, tree) => {
    expect(await parse(source)).toBe(tree);
  });

  test('has a callout in a tag in a callout, with no more colons outside', async () => {
    expect(await parse(':::tip\n<A>\n\n:::note\nB\n:::\n\n</A>\n:::')).toBe(
      '<Admonition tip>(<A>(<Admonition note>(p(B))))',
    );
  });

  test('has tabs in a callout, though a closing tag is indented under a list', async () => {
    const tab = '<TabItem value="a" attributes={{ id: "x" }}>\n\nTry:\n\n- [One](/one)\n\n\n  </TabItem>';
    const shown = '<TabItem a { id: "x" }>(p(Try:)list(listItem(p(a[/one](One)))))';
    expect(await parse(`:::info\n\n<Tabs>\n  ${tab}\n  ${tab}\n</Tabs>\n\n:::`)).toBe(
      `<Admonition info>(<Tabs>(${shown}${shown}))`,
    );
  });
});

test.each([
  'Add <package-name>, <YOUR_TOKEN> or <your name> to a <select>',
  'A List<String>, a Map<K, V> or <user@>',
  '<name>\nis on a line of its own',
  '{a, b c}, {{ .Name }}, {"a": 1} and a { that is never closed',
  'import duties apply',
])('in a .md file that uses MDX, %j is text', async (source) => {
  expect(await mixed(source)).toBe(`p(${source})`);
});

test('a stray brace at the start of a line hides no later list', async () => {
  expect(await mixed('{\n\n- A b\n\n> C }')).toBe('p({)list(listItem(p(A b)))blockquote(p(C }))');
});

test('a style sheet in a .md file that uses MDX stays as typed', async () => {
  const style = '<style>\n* > a { color: red }\n\n* { margin: 0 }\n</style>';
  expect(await mixed(style)).toBe(`html(${style})`);
  expect(await mixed('<style>{`a { color: red }`}</style>')).toBe('<style>(js(`a { color: red }`))');
});

test.each([
  ['A\n\n{b\n\nC', /^3: This "\{" is never closed\. Add the "\}"/],
  ['A\n\nB {c d}', /^3: This is not valid MDX: .*Fix the JavaScript/],
  ['A\n\n{[1,\n\n2 3]}', /^5: This is not valid MDX: .*Fix the JavaScript/],
  [`A\n\n{{${'<b>\n'.repeat(60)}\n\n\`}\``, /^3: This is not valid MDX: .*Fix the JavaScript/],
  ['A\n\n<B\n  c={d e}\n/>', /^4: This is not valid MDX: .*Fix the JavaScript/],
  ['A\n\n<B c=d />', /^3: This is not valid MDX: .*attribute value.*Fix the tag/],
  ['A\n\n<Tabs>\n\nB', /^3: .*closing tag for `<Tabs>`\. Close the tag, or write/],
  ['A\n\nB <name>', /^3: .*closing tag for `<name>`.*on its own line/],
  ['<A>\n\n</B>', /^3: .*`<\/B>`.*`<A>` of line 1/],
  ['A\n\n- </B>', /^3: .*Unexpected closing tag `<\/B>`/],
  ['A\n\nexport const b = {\n', /^3: This is not valid JavaScript/],
  ['A <!-- b\n\nc -->', /^1: .*This comment ends outside its paragraph/],
  [`${'<div>\n'.repeat(150)}${'</div>\n'.repeat(150)}`, /^101: .*more than 100 levels/],
])('the error in %j has its line and a fix', async (source, error) => {
  expect(await mdx(source)).toMatch(error);
});

test.each(['<Tabs>', '<Card title=a />', '{props.a b}'])(
  '%j is an error in a .md file too',
  async (source) => {
    expect(await mixed(source)).toMatch(/^3: This is not valid MDX/);
  },
);
