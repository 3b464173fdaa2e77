import { decodePath } from '@lectern/theme/model';
import type { Nodes as HastNodes, Root as HastRoot } from 'hast';
import type { Code, Literal, Parent, Root, RootContent } from 'mdast';
import { toHast as mdastToHast } from 'mdast-util-to-hast';
import { fixOpenTags } from '../parse/openTags.ts';
import type { Source } from '../readSource.ts';
import { withinTimeLimit } from '../timeLimit.ts';

declare module 'hast' {
  interface ElementContentMap {
    code: Code;
  }
  interface RootContentMap {
    code: Code;
  }
}

const passThrough = [
  'code',
  'mdxJsxFlowElement',
  'mdxJsxTextElement',
  'mdxFlowExpression',
  'mdxTextExpression',
  'mdxjsEsm',
] as const;

/** Inline maths becomes a code node with this language. It has a space, so no fence can have it. */
export const INLINE_MATH = 'inline math';

function definitionsIn(parent: Parent): RootContent[] {
  return parent.children.flatMap((node) => {
    if (node.type === 'definition' || node.type === 'footnoteDefinition') return node;
    return 'children' in node && !/^(paragraph|heading|table)$/.test(node.type) ? definitionsIn(node) : [];
  });
}

/** The converter percent-encodes a footnote's id like the links to it, but links are decoded before they are followed. */
function decodeFootnoteIds(node: HastNodes, prefix: string): void {
  if (node.type === 'element') {
    const { id } = node.properties;
    if (typeof id === 'string' && id.startsWith(`${prefix}fn`)) node.properties.id = decodePath(id);
  }
  if ('children' in node) for (const child of node.children) decodeFootnoteIds(child, prefix);
}

/** A Markdown tree as an HTML tree, with raw HTML parsed. Code and MDX nodes pass through as they are. */
export async function toHast(
  tree: Root,
  { file, body: source }: Pick<Source, 'file' | 'body'>,
  footnotePrefix: string,
): Promise<HastRoot> {
  const hasHtml = withinTimeLimit(file, source.length, () => fixOpenTags(tree));
  // The converter's search for definitions is slow. So it is given a tree with only the definitions, and the `root`
  // handler converts the real tree.
  const definitions: Root = { type: 'root', children: definitionsIn(tree) };
  let hast = mdastToHast(definitions, {
    allowDangerousHtml: true,
    clobberPrefix: footnotePrefix,
    handlers: {
      root: (state, node: Root) => state.wrap(state.all(node === definitions ? tree : node)),
      code: (_state, node: Code) => node,
      math: (_state, node: Literal) => ({ ...node, type: 'code', lang: 'math', data: undefined }),
      inlineMath: (_state, node: Literal) => ({ ...node, type: 'code', lang: INLINE_MATH, data: undefined }),
    },
    passThrough: passThrough.filter((type) => type !== 'code'),
  });
  if (definitions.children.some(({ type }) => type === 'footnoteDefinition'))
    decodeFootnoteIds(hast, footnotePrefix);
  if (hasHtml) {
    const [{ raw }, { VFile }] = await Promise.all([import('hast-util-raw'), import('vfile')]);
    // Without a file, the nodes lose their line numbers.
    hast = withinTimeLimit(file, source.length, () =>
      raw(hast, { file: new VFile(source), passThrough: [...passThrough] }),
    );
  }
  return hast.type === 'root' ? hast : { type: 'root', children: [hast] };
}
