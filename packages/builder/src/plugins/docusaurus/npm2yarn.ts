import { createRequire } from 'node:module';
import type { BlockContent, Code, Parent } from 'mdast';
import type { ParsedSource } from '../../toolkit.ts';

const require = createRequire(import.meta.url);

const MANAGERS = [
  ['npm', 'npm'],
  ['yarn', 'Yarn'],
  ['pnpm', 'pnpm'],
  ['bun', 'Bun'],
] as const;

const HOLDS_NO_BLOCKS = new Set(['paragraph', 'heading', 'table']);

function element(name: string, props: Record<string, string>, children: BlockContent[]): BlockContent {
  const attributes = Object.entries(props).map(([key, value]) => ({
    type: 'mdxJsxAttribute' as const,
    name: key,
    value,
  }));
  return { type: 'mdxJsxFlowElement', name, attributes, children };
}

function tabsFor(code: Code): BlockContent {
  const convert: typeof import('npm-to-yarn').default = require('npm-to-yarn');
  const tabs = MANAGERS.map(([value, label]) =>
    element('TabItem', { value, label }, [
      { ...code, value: value === 'npm' ? code.value : convert(code.value, value) },
    ]),
  );
  return { ...element('Tabs', { groupId: 'npm2yarn' }, tabs), position: code.position };
}

/** Turns each fence that is marked `npm2yarn` into a tab for each package manager. */
export function addPackageManagerTabs(parent: Parent, file: ParsedSource): void {
  for (const [index, node] of parent.children.entries()) {
    if (node.type === 'code' && /(^|\s)npm2yarn(\s|$)/.test(node.meta ?? ''))
      parent.children[index] = tabsFor({ ...node, value: file.codeOf(node) });
    else if ('children' in node && !HOLDS_NO_BLOCKS.has(node.type)) addPackageManagerTabs(node, file);
  }
}
