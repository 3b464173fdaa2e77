import type { ContentElement, ContentNode } from '@lectern/theme/model';
import { escapeHtml } from '../../model/escape.ts';
import { VOID_TAGS } from '../parse/htmlTags.ts';
import { isElement } from '../../model/tree.ts';

const PLAIN_TAGS = new Set(
  'a b blockquote br code del em hr i kbd li mark ol p span strong sub sup tbody td th thead tr ul'.split(
    ' ',
  ),
);
const PLAIN_PROPS = /^(href|title|id|className|align|start|(aria|data)-[a-z-]+)$/;

function toHtml(nodes: ContentNode[], kept: readonly string[]): string | undefined {
  // `join` makes a flat string. With `+`, V8 would keep every part in memory until the build ends.
  const parts: string[] = [];
  for (const node of nodes) {
    const part =
      typeof node === 'string' ? escapeHtml(node) : isElement(node) ? elementToHtml(node, kept) : undefined;
    if (part === undefined) return undefined;
    parts.push(part);
  }
  return parts.join('');
}

function elementToHtml(
  { tag, props, children = [], html }: ContentElement,
  kept: readonly string[],
): string | undefined {
  if (!PLAIN_TAGS.has(tag) || kept.includes(tag)) return undefined;
  let attributes = '';
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === undefined) continue;
    if (!PLAIN_PROPS.test(name) || typeof value === 'object') return undefined;
    attributes += ` ${name === 'className' ? 'class' : name}="${escapeHtml(String(value))}"`;
  }
  if (VOID_TAGS.has(tag)) return `<${tag}${attributes}>`;
  const inner = html ?? toHtml(children, kept);
  return inner === undefined ? undefined : `<${tag}${attributes}>${inner}</${tag}>`;
}

/**
 * Replaces the children of plain prose with an HTML string, which React does not have to process or hydrate. The
 * children of a site's own component stay elements, because it may inspect them. So do the `kept` tags, which the site
 * renders with its own components.
 */
export function collapse(nodes: ContentNode[], kept: readonly string[] = []): void {
  for (const node of nodes) {
    if (typeof node === 'string' || 'slot' in node) continue;
    if ('body' in node) collapse(node.body, kept);
    else if (node.children?.some((child) => typeof child !== 'string')) {
      const isPlain = (PLAIN_TAGS.has(node.tag) || node.tag === 'Table') && !kept.includes(node.tag);
      const html = isPlain ? toHtml(node.children, kept) : undefined;
      if (html === undefined) collapse(node.children, kept);
      else {
        node.html = html;
        delete node.children;
      }
    }
  }
}
