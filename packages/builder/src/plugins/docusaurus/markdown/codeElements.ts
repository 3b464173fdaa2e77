// Lectern keeps a code block as one node until it is highlighted. Rehype plugins expect `<pre><code>`.
import type { Element, Parents, RootContent } from 'hast';
import type { Code } from 'mdast';
import { fieldOf } from '../../../toolkit.ts';

function replaceIn(parent: Parents, replace: (node: RootContent) => RootContent | undefined): void {
  const children: RootContent[] = parent.children ?? [];
  for (const [index, node] of children.entries()) {
    const other = replace(node);
    if (other) children[index] = other;
    else if ('children' in node) replaceIn(node, replace);
  }
}

function asElement({ lang, meta, value, position }: Code): Element {
  const code: Element = {
    type: 'element',
    tagName: 'code',
    properties: { className: lang ? [`language-${lang}`] : undefined, metastring: meta },
    data: { meta },
    children: [{ type: 'text', value: `${value}\n` }],
    position,
  };
  return { type: 'element', tagName: 'pre', properties: {}, children: [code], position };
}

/** Undefined where a plugin has put markup of its own in the block. */
function asCode({ children: [code, ...others], position }: Element): Code | undefined {
  if (code?.type !== 'element' || code.tagName !== 'code' || others.length > 0) return undefined;
  const texts = code.children.filter((child) => child.type === 'text');
  if (texts.length < code.children.length) return undefined;
  const { className, metastring, title } = code.properties;
  const meta = [metastring ?? fieldOf(code.data, 'meta'), title && `title=${JSON.stringify(title)}`];
  return {
    type: 'code',
    lang: /(?:^| )language-(\S+)/.exec([className].flat().join(' '))?.[1],
    meta: meta.filter(Boolean).join(' '),
    value: texts
      .map(({ value }) => value)
      .join('')
      .replace(/\n$/, ''),
    position,
  };
}

/** Maths stays as it is, since Lectern typesets it. */
export const toCodeElements = (tree: Parents) =>
  replaceIn(tree, (node) =>
    node.type === 'code' && !/^(inline )?math$/.test(node.lang ?? '') ? asElement(node) : undefined,
  );

export const fromCodeElements = (tree: Parents) =>
  replaceIn(tree, (node) => (node.type === 'element' && node.tagName === 'pre' ? asCode(node) : undefined));
