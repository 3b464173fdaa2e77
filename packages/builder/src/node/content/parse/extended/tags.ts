import type { Extension as NodeExtension, Handle } from 'mdast-util-from-markdown';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { HTML_TAGS, looksLikeComponent, NEEDS_NO_END, VOID_TAGS } from '../htmlTags.ts';
import { rangeOf, type Range } from '../nodes.ts';
import type { ParseSession } from './ParseSession.ts';

export type Element = MdxJsxFlowElement | MdxJsxTextElement;

/** A page's tags, in order. Each is an element with no children until they are nested. */
export type Tags = Map<Element, 'opening' | 'closing' | 'whole'>;

const VERBATIM = ['pre', 'script', 'style', 'CodeBlock'];

/** Makes a node of each tag, where the reference parser would stop at the first that has no partner. */
export function tagNodes(tags: Tags): NodeExtension {
  const exitTag: Handle = function (token) {
    const { name = null, attributes = [], close, selfClosing } = this.data.mdxJsxTag ?? {};
    const type = token.type.includes('Flow') ? 'mdxJsxFlowElement' : 'mdxJsxTextElement';
    const node: Element = { type, name, attributes, children: [] };
    this.resume();
    this.enter(node, token);
    this.exit(token);
    tags.set(node, close ? 'closing' : selfClosing ? 'whole' : 'opening');
  };
  return {
    enter: { mdxJsxFlowTagClosingMarker() {}, mdxJsxTextTagClosingMarker() {} },
    exit: { mdxJsxFlowTag: exitTag, mdxJsxTextTag: exitTag },
  };
}

function isPlaceholder(tag: Element, { source, dialect }: ParseSession): boolean {
  const name = tag.name ?? '';
  if (dialect !== 'mixed' || tag.attributes.some(({ value }) => value !== null)) return false;
  // `<Tabs>` is a component that was left open, but `List<String>` is a type.
  if (looksLikeComponent(name)) return /\w/.test(source[rangeOf(tag).start - 1] ?? '');
  return !HTML_TAGS.has(name) || (tag.type === 'mdxJsxTextElement' && !NEEDS_NO_END.test(name));
}

/** Matches opening and closing tags by their names alone. */
function pairUp(tags: Tags): { pairs: [Element, Element][]; unclosed: Element[] } {
  const open = new Map<string | null, Element[]>();
  const pairs: [Element, Element][] = [];
  for (const [tag, role] of tags) {
    const sameName = open.get(tag.name) ?? [];
    open.set(tag.name, sameName);
    if (role === 'opening') sameName.push(tag);
    const partner = role === 'closing' ? sameName.pop() : undefined;
    if (partner) pairs.push([partner, tag]);
  }
  return { pairs, unclosed: [...open.values()].flat() };
}

export const mayHoldVerbatim = (source: string) => VERBATIM.some((name) => source.includes(`</${name}`));

/** The content of each `<pre>`, and of the other elements that hold code. */
export function verbatimRanges(tags: Tags): Range[] {
  return pairUp(tags)
    .pairs.filter(([{ name }]) => VERBATIM.includes(name ?? ''))
    .map(([opening, closing]) => ({ start: rangeOf(opening).end, end: rangeOf(closing).start }));
}

/** Decides what each tag that is never closed is: complete like `<br>`, text like `<name>`, or an error later. */
export function resolveOpenTags(tags: Tags, session: ParseSession): void {
  for (const tag of pairUp(tags).unclosed) {
    if (isPlaceholder(tag, session)) {
      session.placeholders.add(rangeOf(tag).start);
      session.needsAnotherPass = true;
    } else if (VOID_TAGS.has(tag.name ?? '')) tags.set(tag, 'whole');
  }
}
