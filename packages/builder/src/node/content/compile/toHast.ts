import type { Root as HastRoot } from 'hast';
import type { Code, Literal, Parent, Root, RootContent } from 'mdast';
import { toHast as mdastToHast } from 'mdast-util-to-hast';
import { HTML_TAGS } from '../parse/htmlTags.ts';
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

/** Stands as the language of inline maths. No fence can have it. */
export const INLINE_MATH = 'inline math';

const LONE_TAG = /^<([A-Za-z][\w-]*)(?:\s[^<>=]*)?(?<!\/)>/;

/** Finds raw HTML, and turns placeholders such as `<your name>` into text, which a browser would swallow. */
function keepPlaceholders(parent: Parent, source: string): boolean {
  let hasHtml = false;
  parent.children = parent.children.map((node) => {
    if ('children' in node) hasHtml = keepPlaceholders(node, source) || hasHtml;
    if (node.type !== 'html') return node;
    const name = LONE_TAG.exec(node.value)?.[1];
    const isClosed = source.includes(`</${name}`);
    // These would take the rest of the page for their content.
    const swallows = /^(script|style|title|textarea|template|iframe|select|object)$/i.test(name ?? '');
    if (name === undefined || isClosed || (HTML_TAGS.has(name.toLowerCase()) && !swallows)) {
      hasHtml = true;
      return node;
    }
    const text = { type: 'text' as const, value: node.value };
    return /^(root|listItem|blockquote|mdxJsxFlowElement)$/.test(parent.type)
      ? { type: 'paragraph', children: [text] }
      : text;
  });
  return hasHtml;
}

function definitionsIn(parent: Parent): RootContent[] {
  return parent.children.flatMap((node) => {
    if (node.type === 'definition' || node.type === 'footnoteDefinition') return node;
    return 'children' in node && !/^(paragraph|heading|table)$/.test(node.type) ? definitionsIn(node) : [];
  });
}

/** A Markdown tree as an HTML tree, with raw HTML parsed. Code and MDX nodes pass through as they are. */
export async function toHast(
  tree: Root,
  { file, body: source }: Pick<Source, 'file' | 'body'>,
  footnotePrefix: string,
): Promise<HastRoot> {
  const hasHtml = withinTimeLimit(file, source.length, () => keepPlaceholders(tree, source));
  // The converter searches all that it is given for definitions, slowly. It gets only those, and the rest from a handler.
  const definitions: Root = { type: 'root', children: definitionsIn(tree) };
  let hast = mdastToHast(definitions, {
    allowDangerousHtml: true,
    clobberPrefix: footnotePrefix,
    handlers: {
      root: (state) => state.wrap(state.all(tree)),
      code: (_state, node: Code) => node,
      math: (_state, node: Literal) => ({ ...node, type: 'code', lang: 'math', data: undefined }),
      inlineMath: (_state, node: Literal) => ({ ...node, type: 'code', lang: INLINE_MATH, data: undefined }),
    },
    passThrough: passThrough.filter((type) => type !== 'code'),
  });
  if (hasHtml) {
    const [{ raw }, { VFile }] = await Promise.all([import('hast-util-raw'), import('vfile')]);
    // Without a file, the nodes lose their line numbers.
    hast = withinTimeLimit(file, source.length, () =>
      raw(hast, { file: new VFile(source), passThrough: [...passThrough] }),
    );
  }
  return hast.type === 'root' ? hast : { type: 'root', children: [hast] };
}
