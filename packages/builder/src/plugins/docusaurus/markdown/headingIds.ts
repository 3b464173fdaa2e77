import { createAnchors, slugify } from '@lectern/theme/model';
import type { Heading, Nodes, Root } from 'mdast';
import { nodesIn } from './nodesIn.ts';

const OWN_ID = /\s*\{#([^\s{}]+)\}\s*$/;

/** All the text in a node. An image counts with its `alt`, and an expression with its code. */
export function wordsOf(node: Nodes): string {
  if ('value' in node) return node.value;
  if ('alt' in node) return node.alt ?? '';
  return 'children' in node ? node.children.map(wordsOf).join('') : '';
}

/** Takes `{#id}` off the end of a heading. */
function takeOwnId({ children }: Heading): string | undefined {
  const last = children.at(-1);
  const match = last?.type === 'text' && OWN_ID.exec(last.value);
  if (!match) return undefined;
  last.value = last.value.slice(0, match.index);
  if (!last.value) children.pop();
  return match[1];
}

const keepingCase = (text: string) => text.replace(/[^\p{Lu}]+/gu, (between) => slugify(between));

export interface AnchorRules {
  maintainCase: boolean;
  /** Docusaurus 2 reads `[a][b]` as a link even where `b` is not defined, and leaves `b` out of the anchor. */
  dropsLinkLabels: boolean;
}

function anchorWords(node: Nodes, { dropsLinkLabels }: AnchorRules): string {
  if (node.type === 'html') return '';
  return node.type === 'text' && dropsLinkLabels
    ? node.value.replace(/(\[[^[\]]*\])\[[^[\]]*\]/g, '$1')
    : wordsOf(node);
}

/** Gives each heading the anchor that Docusaurus does, so that a later change to its text does not move it. */
export function addHeadingIds(tree: Root, rules: AnchorRules): void {
  const unique = createAnchors();
  for (const node of nodesIn(tree)) {
    if (node.type !== 'heading') continue;
    const given = node.data?.hProperties;
    const own = takeOwnId(node);
    const text = node.children.map((child) => anchorWords(child, rules)).join('');
    const slug = rules.maintainCase ? keepingCase(text) : slugify(text);
    const id = typeof given?.id === 'string' ? unique(given.id) : (own ?? (slug && unique(slug)));
    if (id) node.data = Object.assign({ ...node.data, hProperties: { ...given, id } }, { id });
  }
}
