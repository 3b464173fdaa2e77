import type { Blockquote, Nodes, Paragraph, Parent, PhrasingContent, RootContent } from 'mdast';
import { ADMONITIONS } from './admonitionTypes.ts';
import { sliceOf } from './nodes.ts';
import type { ContainerDirective, LeafDirective, TextDirective } from './parser.ts';
import { parseSnippet } from './parseText.ts';

/** The tag that carries an admonition's title until it becomes a prop. No author can write this name. */
export const TITLE_TAG = '#title';

const text = (value: string): PhrasingContent => ({ type: 'text', value });
const paragraph = (children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });

/** A directive as it was typed. Empty for one that a plugin made, or took from another text. */
function typedAs(node: Nodes, source: string): string {
  const typed = node.position?.start.offset === undefined ? '' : sliceOf(node, source);
  return /^\s*:/.test(typed) ? typed : '';
}

/** Turns `:::note` into an admonition. Whatever else parsed as a directive, such as `09:45`, goes back to being text. */
export function resolveDirectives(
  parent: Parent,
  source: string,
  warn?: (line: number, message: string) => void,
): void {
  const children: RootContent[] = [];
  for (const child of parent.children) {
    if (child.type === 'containerDirective' && typedAs(child, source)) {
      shareClosingLine(child, source);
      if (warn) checkClosed(child, source, warn);
    }
    if ('children' in child) resolveDirectives(child, source, warn);
    for (const node of replace(child, source)) {
      const last = children.at(-1);
      if (node.type === 'text' && last?.type === 'text') last.value += node.value;
      else children.push(node);
    }
  }
  parent.children = children;
}

function replace(node: RootContent, source: string): RootContent[] {
  // One of the site's own plugins has said what it becomes.
  if (node.data && 'hName' in node.data) return [node];
  if (node.type === 'blockquote') return [resolveAlert(node)];
  if (node.type === 'textDirective') return asTyped(node, source);
  if (node.type === 'leafDirective') return [paragraph(asTyped(node, source))];
  return node.type === 'containerDirective' ? resolveContainer(node, source) : [node];
}

function endsInClosingLine(typed: string): boolean {
  const lastLine = typed.slice(typed.lastIndexOf('\n') + 1).replace(/[\s>]/g, '');
  return lastLine.startsWith(/:+/.exec(typed)?.[0] ?? '') && /^:+$/.test(lastLine);
}

/** One line may end a container and the last one within it. The fast parser gives it to both, micromark to the outer. */
function shareClosingLine(node: ContainerDirective, source: string): void {
  const last = node.children.at(-1);
  if (last?.type !== 'containerDirective' || !last.position || !node.position) return;
  if (!endsInClosingLine(sliceOf(last, source))) last.position.end = node.position.end;
}

/**
 * Warns of an admonition that is never closed. It would run to the end of the page, or to the next one's closing line.
 */
function checkClosed(
  node: ContainerDirective,
  source: string,
  warn: (line: number, message: string) => void,
) {
  if (!ADMONITIONS.has(node.name.toLowerCase())) return;
  const typed = sliceOf(node, source);
  const fence = /:+/.exec(typed)?.[0] ?? '';
  const last = node.children.at(-1);
  const sharesEnd =
    last?.type === 'containerDirective' && last.position?.end.offset === node.position?.end.offset;
  if (!sharesEnd && endsInClosingLine(typed)) return;
  warn(
    node.position?.start.line ?? 1,
    `This "${fence}${node.name}" is never closed, so it includes the text after it. End it with a line of "${fence}"${sharesEnd ? '. To nest blocks, use "::::" outside and ":::" inside' : ''}.`,
  );
}

function asTyped(node: TextDirective | LeafDirective, source: string): PhrasingContent[] {
  const typed = typedAs(node, source);
  if (!typed) return node.children.length > 0 ? node.children : [text(`:${node.name}`)];
  const [first, last] = [node.children[0]?.position, node.children.at(-1)?.position];
  if (!first || !last) return [text(typed)];
  return [
    text(source.slice(node.position?.start.offset, first.start.offset)),
    ...node.children,
    text(source.slice(last.end.offset, node.position?.end.offset)),
  ];
}

function resolveContainer(node: ContainerDirective, source: string): RootContent[] {
  const lines = typedAs(node, source).split('\n');
  const opening = lines[0] ?? '';
  const [first] = node.children;
  const label =
    first?.type === 'paragraph' && first.data && 'directiveLabel' in first.data ? first : undefined;
  const body = node.children.slice(label ? 1 : 0);
  const type = node.name.toLowerCase();

  if (!ADMONITIONS.has(type)) {
    if (!opening) return node.children;
    const closing = /:{3,}\s*$/.exec(lines.at(-1) ?? '')?.[0];
    return [paragraph([text(opening)]), ...body, ...(closing ? [paragraph([text(closing)])] : [])];
  }
  const title =
    label?.children ??
    parseInline(/^\s*:+\s*[\w-]+(?:\{[^}]*\})?(.*)/.exec(opening)?.[1]?.trim() ?? '', node);
  const titleNodes =
    title.length > 0
      ? [
          {
            type: 'mdxJsxFlowElement' as const,
            name: TITLE_TAG,
            attributes: [],
            children: [paragraph(title)],
          },
        ]
      : [];
  const props = {
    type,
    id: node.attributes?.id,
    className: node.attributes?.class,
    title: node.attributes?.title,
  };
  return [admonition(props, [...titleNodes, ...body], node)];
}

/** GitHub's way to write an admonition: a quotation whose first line is `[!NOTE]`. */
function resolveAlert(quote: Blockquote): RootContent {
  const [first, ...others] = quote.children;
  const [opening, ...rest] = first?.type === 'paragraph' ? first.children : [];
  if (opening?.type !== 'text') return quote;
  const [marker, type] = /^\[!(note|tip|important|warning|caution)\]\s*/i.exec(opening.value) ?? [];
  if (!marker) return quote;
  const after = opening.value.slice(marker.length);
  const line = after ? [text(after), ...rest] : rest.slice(rest[0]?.type === 'break' ? 1 : 0);
  return admonition(
    { type: type?.toLowerCase() },
    line.length > 0 ? [paragraph(line), ...others] : others,
    quote,
  );
}

function admonition(
  props: Record<string, string | null | undefined>,
  children: Blockquote['children'],
  { position }: Nodes,
): RootContent {
  const attributes = Object.entries(props).flatMap(([name, value]) =>
    value ? [{ type: 'mdxJsxAttribute' as const, name, value }] : [],
  );
  return { type: 'mdxJsxFlowElement', name: 'Admonition', attributes, children, position };
}

/** The parsers drop the title of `:::tip Title`, so it is read again, as a heading to keep it inline. */
function parseInline(title: string, directive: ContainerDirective): PhrasingContent[] {
  if (!title) return [];
  const source = `${'\n'.repeat((directive.position?.start.line ?? 1) - 1)}# ${title} #`;
  const [heading] = parseSnippet(source).children;
  if (heading?.type !== 'heading') return [];
  resolveDirectives(heading, source);
  return heading.children;
}
