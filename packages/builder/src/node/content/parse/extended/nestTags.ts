import type { Nodes, Parents, RootContent } from 'mdast';
import { HOLDS_BLOCKS } from '../hasHardNesting.ts';
import { invalidMdx, TAG_ADVICE } from './mdxErrors.ts';
import type { Element, Tags } from './tags.ts';

const PARAGRAPH_ADVICE =
  'Close the tag, put it on its own line if it contains paragraphs, or write "\\<" to show the "<" as text.';

const isElement = (node: Nodes): node is Element =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
const isInlineMdx = ({ type }: Nodes) => type === 'mdxJsxTextElement' || type === 'mdxTextExpression';
const lineOf = (node: Nodes) => node.position?.start.line ?? 1;

function asBlock(node: RootContent): RootContent {
  if (node.type === 'mdxTextExpression') return Object.assign(node, { type: 'mdxFlowExpression' });
  return node.type === 'mdxJsxTextElement' ? Object.assign(node, { type: 'mdxJsxFlowElement' }) : node;
}

/** As in MDX, a paragraph that has only elements and expressions is replaced by them. */
function unwrapped(node: RootContent): RootContent[] {
  if (node.type !== 'paragraph') return [node];
  const content = node.children.filter((child) => child.type !== 'text' || /[^ \t\n\r\f]/.test(child.value));
  return content.length > 0 && content.every(isInlineMdx) ? content.map(asBlock) : [node];
}

function unexpected(closing: Element, opening?: Element) {
  const found = `Unexpected closing tag \`</${closing.name ?? ''}>\``;
  if (!opening)
    return invalidMdx(
      lineOf(closing),
      found,
      'Remove it. Or, if the opening tag is on its own line, put this tag on its own line too.',
    );
  const reason = `${found}, expected a closing tag for \`<${opening.name ?? ''}>\` of line ${lineOf(opening)}`;
  return invalidMdx(lineOf(closing), reason, TAG_ADVICE);
}

/**
 * Moves what lies between two tags into their element. A closing tag that is indented under a list item belongs to
 * an element outside the list, so it and all after it are given back, for the caller to place.
 */
export function nestTags(parent: Parents, tags: Tags): RootContent[] {
  const holdsBlocks = HOLDS_BLOCKS.test(parent.type);
  const pending: RootContent[] = parent.children.toReversed();
  const open: Element[] = [];
  parent.children = [];

  for (let node = pending.pop(); node; node = pending.pop()) {
    const holder: { children: RootContent[] } = open.at(-1) ?? parent;
    if (holdsBlocks) asBlock(node);
    if (isElement(node) && tags.get(node) === 'closing') {
      const opening = open.pop();
      if (!opening && holdsBlocks && parent.type !== 'root') return [node, ...pending.reverse()];
      if (!opening || opening.name !== node.name) throw unexpected(node, opening);
      if (opening.position && node.position) opening.position.end = node.position.end;
      continue;
    }
    const outside = 'children' in node && !isElement(node) ? nestTags(node, tags) : [];
    for (const child of unwrapped(node)) holder.children.push(child);
    if (isElement(node) && tags.get(node) === 'opening') open.push(node);

    if (outside.length > 0 && parent.type === 'list' && node.type === 'listItem') {
      node.spread &&= node.children.length > 1;
      const items = pending.filter((item) => item.type === 'listItem').reverse();
      return items.length > 0 ? [...outside, { ...parent, children: items }] : outside;
    }
    for (const child of outside.reverse()) pending.push(child);
  }

  const unclosed = open.at(-1);
  if (!unclosed) return [];
  const reason = `Expected a closing tag for \`<${unclosed.name ?? ''}>\``;
  throw invalidMdx(lineOf(unclosed), reason, holdsBlocks ? TAG_ADVICE : PARAGRAPH_ADVICE);
}
