import type { Html, Parent } from 'mdast';
import { HTML_TAGS, NEEDS_NO_END, VOID_TAGS } from './htmlTags.ts';

/** A tag, or else a comment or an element of plain text, so that nothing within those or in a prop counts as a tag. */
const TAG =
  /<!--[^]*?-->|<(script|style|textarea)\b[^<>]*(?<!\/)>[^]*?<\/\1>|<(\/?)([A-Za-z][\w-]*)(?:\s(?:=\s*"[^"]*"|=\s*'[^']*'|=(?!\s*["'])|[^<>=])*?)?(\/?)>/g;
const BARE_ANCHOR = /^<a\s+(?:id|name)=[^\s<>]+\s*>/i;
const WRAPPER = /^(blockquote|center|details|div|ol|pre|table|ul)$/;
const HOLDS_BLOCKS = /^(root|listItem|blockquote|footnoteDefinition|mdxJsxFlowElement)$/;

interface Found {
  node: Html;
  parent: Parent;
  index: number;
}

function htmlIn(parent: Parent): Found[] {
  return parent.children.flatMap((node, index) =>
    node.type === 'html' ? [{ node, parent, index }] : 'children' in node ? htmlIn(node) : [],
  );
}

/** The HTML nodes that start with a tag that is never closed. */
function leftOpen(all: Found[]): Found[] {
  const open = new Map<string, (Found | undefined)[]>();
  for (const found of all) {
    for (const { 2: slash, 3: name, 4: selfClosing, index } of found.node.value.matchAll(TAG)) {
      if (!name || selfClosing) continue;
      const stack = open.get(name.toLowerCase()) ?? [];
      open.set(name.toLowerCase(), stack);
      if (slash) stack.pop();
      else stack.push(index === 0 ? found : undefined);
    }
  }
  return [...open.values()].flat().filter((found) => found !== undefined);
}

function isPlaceholder({ value }: Html, isBlock: boolean): boolean {
  const name = /[\w-]+/.exec(value)?.[0].toLowerCase() ?? '';
  // With attributes, only a name such as `<Route path="/">` is plainly not HTML.
  if (value.slice(0, value.indexOf('>')).includes('='))
    return /^<[A-Z]\w*\s/.test(value) && !HTML_TAGS.has(name);
  return !NEEDS_NO_END.test(name) && !(isBlock && WRAPPER.test(name));
}

/**
 * A browser lets an open tag swallow what follows. So `<iframe />` and `<a name="old">` are closed, and
 * `<your name>` and “the <select> tag” become text. Tells whether any HTML is left.
 */
export function fixOpenTags(tree: Parent): boolean {
  const all = htmlIn(tree);
  for (const { node } of all) {
    node.value = node.value.replace(TAG, (tag, _raw, _slash, name: string, selfClosing?: string) =>
      selfClosing && HTML_TAGS.has(name) && !VOID_TAGS.has(name) ? `${tag.slice(0, -2)}></${name}>` : tag,
    );
  }
  let placeholders = 0;
  for (const { node, parent, index } of leftOpen(all)) {
    const isBlock = HOLDS_BLOCKS.test(parent.type);
    if (isPlaceholder(node, isBlock)) {
      const text = { type: 'text' as const, value: node.value };
      parent.children[index] = isBlock ? { type: 'paragraph', children: [text] } : text;
      placeholders++;
    } else node.value = node.value.replace(BARE_ANCHOR, '$&</a>');
  }
  return all.length > placeholders;
}
