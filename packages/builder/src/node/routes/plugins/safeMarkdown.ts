import { createRequire } from 'node:module';
import {
  isExternal,
  type ContentElement,
  type ContentNode,
  type MarkdownOptions,
  type PluginPageTools,
} from '@lectern/theme/model';
import type { Element, Nodes as HastNodes, RootContent } from 'hast';
import type { Html, Nodes } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import { codeBlockProps } from '../../content/code/codeBlock.ts';
import { collapse } from '../../content/compile/collapse.ts';
import { htmlProps } from '../../content/compile/htmlProps.ts';
import { fixNesting, tidy } from '../../content/compile/nesting.ts';
import { isElement, textOf } from '../../model/tree.ts';
import { HTML_TAGS, VOID_TAGS } from '../../content/parse/htmlTags.ts';
import { parseCommonMark } from '../../content/parse/parser.ts';
import type { Linker } from '../../links/linker.ts';

/** One line with nothing that Markdown gives a meaning to. Most descriptions are that, and need no parser. */
const PLAIN_SENTENCE = /^(?!.*www\.)\p{L}[\p{L}\d ,.;'"()?!%/-]*$/u;

const require = createRequire(import.meta.url);

// Without ids and names, a text cannot take over an anchor of the page.
const ATTRIBUTES = 'align alt colSpan rowSpan start title width height open checked lang dir'.split(' ');

function sanitized(tree: HastNodes, hasHtml: boolean): HastNodes {
  // These are slow to load, and most sites never need them.
  const { raw }: typeof import('hast-util-raw') = require('hast-util-raw');
  const { defaultSchema, sanitize }: typeof import('hast-util-sanitize') = require('hast-util-sanitize');
  return sanitize(hasHtml ? raw(tree) : tree, {
    ...defaultSchema,
    strip: ['script', 'style'],
    attributes: { ...defaultSchema.attributes, '*': ATTRIBUTES },
  });
}

function htmlNodes(node: Nodes): Html[] {
  return node.type === 'html' ? [node] : 'children' in node ? node.children.flatMap(htmlNodes) : [];
}

function parse(text: string): RootContent[] {
  const tree = parseCommonMark(text);
  const html = htmlNodes(tree);
  // A placeholder, as in `Token <your key>`, is text.
  for (const node of html) {
    const name = /^<\/?([a-z][\w-]*)[^<>]*>$/i.exec(node.value)?.[1];
    if (name && !HTML_TAGS.has(name.toLowerCase())) node.value = node.value.replace('<', '&lt;');
  }
  const hast = toHast(tree, { allowDangerousHtml: true });
  const safe = sanitized(hast, html.length > 0);
  return safe.type === 'root' ? safe.children : [safe];
}

function convert(text: string, options: MarkdownOptions, links: Linker): ContentNode[] {
  const headings: { element: ContentElement; level: number }[] = [];

  function convertElement({ tagName: tag, properties, children: inner }: Element): ContentNode[] {
    const props = htmlProps(tag, properties, false, () => {});
    const children = convertAll(inner);
    if (typeof props.href === 'string') {
      const href = options.rewriteLink?.(props.href) ?? props.href;
      props.href = isExternal(href) ? href : links.link(href, options.placeOf(props.href));
    } else if (tag === 'a') return children;
    if (typeof props.src === 'string' && !isExternal(props.src))
      props.src = links.file(props.src, options.placeOf(props.src)).url;

    if (tag === 'pre') {
      const names = children.find(isElement)?.props?.className;
      const language = (typeof names === 'string' && /language-(\S+)/.exec(names)?.[1]) || '';
      return [{ tag: 'CodeBlock', props: codeBlockProps(textOf(children).replace(/\n$/, ''), language) }];
    }
    const element: ContentElement = { tag: tag === 'table' ? 'Table' : tag };
    if (Object.keys(props).length > 0) element.props = props;
    if (!VOID_TAGS.has(tag)) element.children = children;
    const nodes = fixNesting(element);
    if (/^h\d$/.test(tag)) headings.push({ element, level: Number(tag[1]) });
    return nodes;
  }

  const convertAll = (nodes: RootContent[]): ContentNode[] =>
    nodes.flatMap((node) =>
      node.type === 'element' ? convertElement(node) : node.type === 'text' ? [node.value] : [],
    );

  const content = tidy(convertAll(parse(text)));
  const shift = options.headingLevel - Math.min(...headings.map(({ level }) => level));
  for (const { element, level } of headings) {
    element.tag = 'Heading';
    element.props = { level: Math.min(6, level + shift), id: options.anchorOf?.(textOf(element.children)) };
  }
  collapse(content);
  return content;
}

/** Reads other people's Markdown, for one page. */
export function createSafeMarkdown(
  linksFor: (options: MarkdownOptions) => Linker,
): PluginPageTools['markdown'] {
  return (text, options) =>
    PLAIN_SENTENCE.test(text) ? [{ tag: 'p', children: [text] }] : convert(text, options, linksFor(options));
}
