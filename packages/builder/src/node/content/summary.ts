import { createRequire } from 'node:module';
import type { Nodes, RootContent } from 'mdast';
import type { DefaultTreeAdapterTypes } from 'parse5';
import { withEmoji } from './emoji.ts';
import { resolveDirectives } from './parse/directives.ts';
import { fixOpenTags } from './parse/openTags.ts';
import { parseSnippet } from './parse/parseText.ts';
import { withoutCode } from './parse/withoutCode.ts';
import type { VariableTable } from '../model/variables.ts';

type HtmlNode = DefaultTreeAdapterTypes.Node;

const require = createRequire(import.meta.url);

const OPENING_LENGTH = 3000;
const EXCERPT_LENGTH = 200;
const DEFINITION = /^\[[^[\]\n]{1,100}\]: *\S/gm;
const MAX_DEFINITIONS = 200;

export const EXPLICIT_ID = /\s*\{#([^\s{}]+)\}\s*$/;

function textOf(node: Nodes): string {
  if (node.type === 'text') return withEmoji(node.value);
  if (node.type === 'inlineCode') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

function textOfHtml(node: HtmlNode): string {
  if ('value' in node) return node.value;
  return 'childNodes' in node && !/^(script|style)$/.test(node.nodeName)
    ? node.childNodes.map(textOfHtml).join('')
    : '';
}

/** The `h1` in some HTML, if no text comes before it. */
function openingHeading(node: HtmlNode): HtmlNode | undefined {
  if (node.nodeName === 'h1') return node;
  const first = 'childNodes' in node ? node.childNodes.find((child) => textOfHtml(child).trim()) : undefined;
  return first && openingHeading(first);
}

/** A title that is written as a tag, as many a README has it, counts as a `#` heading. */
function withHtmlTitle(node: RootContent): RootContent {
  if (node.type !== 'html' || !/<h1[\s>]/i.test(node.value)) return node;
  const { parseFragment }: typeof import('parse5') = require('parse5');
  const heading = openingHeading(parseFragment(node.value));
  const value = heading && textOfHtml(heading);
  return value && !/[{}]/.test(value)
    ? { type: 'heading', depth: 1, children: [{ type: 'text', value }] }
    : node;
}

/** Markdown would read MDX's comments as text. Those in code are left alone. */
function withoutComments(text: string): string {
  if (!text.includes('{/*')) return text;
  const prose = withoutCode(text);
  return text.replace(/\{\/\*(?:(?!\{\/\*)[^])*?\*\/\}/g, (comment, offset: number) =>
    prose[offset] === '{' ? '' : comment,
  );
}

/** A page's opening heading and first paragraph, which sidebars and cards need before the page is compiled. */
export function summarize(body: string, variables: VariableTable): { heading?: string; excerpt?: string } {
  const opening = withoutComments(body.trimStart().slice(0, OPENING_LENGTH));
  // The definitions of its reference links may lie past the opening.
  const later = opening.includes('][') ? body.slice(OPENING_LENGTH).match(DEFINITION) : null;
  const tree = parseSnippet([opening, ...(later ?? []).slice(0, MAX_DEFINITIONS)].join('\n\n'));
  resolveDirectives(tree, opening);
  for (const node of tree.children)
    if (node.type === 'heading' || node.type === 'paragraph') fixOpenTags(node);
  const blocks = tree.children
    .map(withHtmlTitle)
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
