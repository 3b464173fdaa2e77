// Generated pages, with the reference parsers as the oracle. For a longer run, set PARSER_RUNS and PARSER_SEED.
import { createProcessor } from '@mdx-js/mdx';
import fc from 'fast-check';
import type { Nodes, Root } from 'mdast';
import { directiveFromMarkdown } from 'mdast-util-directive';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { directive } from 'micromark-extension-directive';
import { gfm } from 'micromark-extension-gfm';
import remarkDirective from 'remark-directive';
import remarkGfm from 'remark-gfm';
import { expect, test, vi } from 'vitest';
import { parseExtended } from './extended/parseExtended.ts';
import { allNodes } from './nodes.ts';
import { parseText, type ParseRequest } from './parseText.ts';

const numRuns = Number(process.env.PARSER_RUNS ?? 150);
fc.configureGlobal({ seed: Number(process.env.PARSER_SEED ?? 20260101), numRuns });
vi.setConfig({ testTimeout: numRuns * 400 });

const PROSE = [
  'word',
  'two\nlines',
  '**bold**',
  '~~gone~~',
  '[link](https://example.com/a)',
  'https://example.com/a_b',
  'me@example.com',
  'read:users',
  'a < b',
  '\\{x\\} &amp;',
  '`<br> {a} <!-- b --> on:list[0](e)`',
  '<kbd>Ctrl</kbd>',
];
const INLINE_MDX = [
  '{1 + 1}',
  '{"a<br>b <!-- c --> }"}',
  '{`a:b[0](c) ${1} {#id}`}',
  '{/* note */}',
  '<Badge>New</Badge>',
  '*<b>x</b>*',
  '<Icon title="<br> <https://a.example>" style={{ a: "}" }} {...props} />',
];
const BLOCKS = [
  '## Title `code`',
  '---',
  '```js title="a"\nconst a = {<br>\n\n  <!-- b --> on:list[0](e)\n```',
  '~~~\n::: tip\n</Tabs>\n## Title {#id}\n~~~',
  '| a | b |\n| - | :-: |\n| `c` | *d* |',
];
const MARKDOWN_BLOCKS = [
  'Code:\n\n    ::: tip\n    <A b={c} />',
  '<pre>\non:list[0](e)\n\n::: tip\n</pre>',
  '<!-- a\n\nb -->',
];
const MDX_BLOCKS = [
  '{[1].map((n) => (\n  <b key={n}>{n}</b>\n))}',
  '{/* a\n\n- b */}',
  '<CodeBlock>{`a<br>\n\n    ::: tip`}</CodeBlock>',
  '<Card\n  style={{ a: fns[0](1) }}\n  title="b:c[0](d)"\n/>',
  '<summary>More</summary>',
  '<pre>\non:list[0](e)\n::: tip\n</pre>',
];
const MODULES = [
  "import Tabs from '@theme/Tabs';",
  'export const o = {run:fns[0](1)};',
  'export const s = `<br>\n\n::: tip <!-- a -->\n`;',
];

const gap = fc.constantFrom('\n\n', '\n', '\n\n\n');
const indent = (text: string, first: string, others = first) =>
  text
    .split('\n')
    .map((line, index) => (line || others.trim() ? (index === 0 ? first : others) + line : ''))
    .join('\n');

function blocks(depth: number, isMdx: boolean): fc.Arbitrary<string> {
  const words = fc.array(fc.constantFrom(...PROSE, ...(isMdx ? INLINE_MDX : [])), {
    minLength: 1,
    maxLength: 3,
  });
  const kinds = [
    words.map((list) => list.join(' ')),
    fc.constantFrom(...BLOCKS, ...(isMdx ? MDX_BLOCKS : MARKDOWN_BLOCKS)),
  ];
  if (depth > 0) {
    const inner = blocks(depth - 1, isMdx);
    const between = (
      opening: fc.Arbitrary<string>,
      content: fc.Arbitrary<string>,
      closing: string,
      pads = [''],
    ) =>
      fc
        .tuple(opening, gap, content, fc.constantFrom(...pads), gap, fc.constantFrom(...pads))
        .map(
          ([first, above, text, pad, below, lastPad]) =>
            first + above + indent(text, pad) + below + lastPad + closing,
        );
    const several = (item: fc.Arbitrary<string>) =>
      fc.tuple(fc.array(item, { minLength: 1, maxLength: 2 }), gap).map(([list, space]) => list.join(space));
    const colons = ':'.repeat(depth + 2);
    const pads = ['', '  ', '    '];
    const tab = fc.constantFrom('<TabItem value="a">', '<TabItem value="b" attributes={{ id: "x" }}>');
    kinds.push(
      several(inner.map((text) => indent(text, '- ', '  '))),
      inner.map((text) => indent(text, '1. ', '   ')),
      inner.map((text) => indent(text, '> ')),
      between(fc.constantFrom(`${colons}info`, `${colons}tip[A *b*]{#c .d}`), inner, colons),
    );
    if (isMdx)
      kinds.push(
        between(fc.constant('<Tabs>'), several(between(tab, inner, '</TabItem>', pads)), '</Tabs>', pads),
        between(fc.constant('<div>'), inner, '</div>', pads),
      );
  }
  return fc
    .array(fc.tuple(fc.oneof(...kinds), fc.constantFrom('\n\n', '\n\n', '\n')), {
      minLength: 1,
      maxLength: 3,
    })
    .map((list) => list.flat().slice(0, -1).join(''));
}

const mdxPage = fc.tuple(fc.constantFrom(...MODULES), blocks(3, true)).map((parts) => parts.join('\n\n'));
// Where nesting makes prose of an indented `::: tip`, we differ on purpose.
const markdownPage = blocks(3, false).filter(
  (text) =>
    ![...allNodes(referenceMarkdown(text))].some(
      (node) => node.type === 'text' && node.value.includes('::: tip'),
    ),
);

/** A tree without what only says where a node came from. */
const structureOf = (tree: Nodes): unknown =>
  JSON.parse(JSON.stringify(tree), (key, value: unknown) =>
    key === 'position' || key === 'data' || value === null ? undefined : value,
  );

function referenceMdx(text: string): Root | undefined {
  let tree: Root | undefined;
  const keep = () => (root: Root) => void (tree = structuredClone(root));
  const processor = createProcessor({ remarkPlugins: [remarkGfm, remarkDirective, keep] });
  try {
    processor.processSync(text);
    return tree;
  } catch {
    return undefined;
  }
}

const referenceMarkdown = (text: string) =>
  fromMarkdown(text, {
    extensions: [gfm(), directive()],
    mdastExtensions: [gfmFromMarkdown(), directiveFromMarkdown()],
  });

function parse(text: string, format: ParseRequest['format']): Root {
  const result = parseText({ text, format, inlineMath: false });
  if (!('tree' in result)) throw new Error(JSON.stringify(result));
  return result.tree;
}

test('what MDX accepts has the same text and structure, in an .mdx file and in a .md file', () => {
  fc.assert(
    fc.property(mdxPage, (text) => {
      const reference = referenceMdx(text);
      fc.pre(reference !== undefined);
      for (const format of ['mdx', 'detect'] as const)
        expect(structureOf(parse(text, format))).toEqual(structureOf(reference));
    }),
  );
});

test('plain Markdown has the same text and structure as in micromark', () => {
  fc.assert(
    fc.property(markdownPage, (text) => {
      expect(structureOf(parse(text, 'md'))).toEqual(structureOf(referenceMarkdown(text)));
    }),
  );
});

test('our extensions change nothing in Markdown that does not use them', () => {
  fc.assert(
    fc.property(markdownPage, (text) => {
      expect(structureOf(parseExtended(text, 'markdown', 'none'))).toEqual(
        structureOf(referenceMarkdown(text)),
      );
    }),
  );
});

test('Markdown that MDX refuses is accepted, moves no line and leaves code alone', () => {
  const refused = fc.constantFrom(
    '<br>',
    '<img src="a>b.png">',
    '<!-- a {note} -->',
    '<!-- two\nlines -->',
    '<https://example.com/a_b>',
    '<me@example.com>',
    '<5 ms',
    'plain',
  );
  const block = fc.oneof(
    fc.array(refused, { minLength: 1 }).map((parts) => ({ text: `Text ${parts.join(' ')}`, code: [] })),
    fc.constantFrom('## Heading {#id}', '::: tip Title\nText\n:::').map((text) => ({ text, code: [] })),
    refused.map((code) => ({ text: `Use \`${code}\` here`, code: [code] })),
    refused.map((code) => ({ text: indent(`~~~html\n${code}\n~~~`, '- ', '  '), code: [code] })),
  );
  fc.assert(
    fc.property(fc.array(block), (list) => {
      const text = [...list.map((one) => one.text), 'End'].join('\n\n');
      const tree = parse(text, 'mdx');
      const code = [...allNodes(tree)].flatMap((node) =>
        node.type === 'code' || node.type === 'inlineCode' ? node.value : [],
      );
      expect(code).toEqual(list.flatMap((one) => one.code));
      expect(tree.children.at(-1)?.position?.start.line).toBe(text.split('\n').length);
    }),
  );
});
