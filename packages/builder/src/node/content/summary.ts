import type { Nodes } from 'mdast';
import { withEmoji } from './emoji.ts';
import { resolveDirectives } from './parse/directives.ts';
import { parseMarkdown } from './parse/parser.ts';
import { mendOpenTags } from './parse/openTags.ts';
import type { VariableTable } from '../model/variables.ts';

const OPENING_LENGTH = 3000;
const EXCERPT_LENGTH = 200;

export const EXPLICIT_ID = /\s*\{#([^\s{}]+)\}\s*$/;

function textOf(node: Nodes): string {
  if (node.type === 'text') return withEmoji(node.value);
  if (node.type === 'inlineCode') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

/** A page's opening heading and first paragraph, which sidebars and cards need before the page is compiled. */
export function summarize(body: string, variables: VariableTable): { heading?: string; excerpt?: string } {
  const opening = body
    .trimStart()
    .slice(0, OPENING_LENGTH)
    .replace(/\{\/\*[^]*?\*\/\}/g, '')
    .replace(/[>*_[-]{40,}|(?:[-*>] ){40,}/g, '');
  const tree = parseMarkdown(opening);
  resolveDirectives(tree, opening);
  for (const node of tree.children)
    if (node.type === 'heading' || node.type === 'paragraph') mendOpenTags(node);
  const blocks = tree.children
    .map((node) => ({ node, text: variables.fill(textOf(node)).replace(/\s+/g, ' ').trim() }))
    .filter(({ node, text }) => text && !(node.type === 'paragraph' && /^(import|export) /.test(text)));

  const [first] = blocks;
  const excerpt = blocks.find(({ node, text }) => node.type === 'paragraph' && !/[{}]|^:::/.test(text))?.text;
  return {
    heading:
      first?.node.type === 'heading' && first.node.depth === 1
        ? first.text.replace(EXPLICIT_ID, '')
        : undefined,
    excerpt:
      excerpt && excerpt.length > EXCERPT_LENGTH
        ? `${excerpt.slice(0, EXCERPT_LENGTH).replace(/\s+\S*$/, '')}…`
        : excerpt,
  };
}
