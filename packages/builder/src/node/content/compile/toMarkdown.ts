import type { ContentElement, ContentNode, Json } from '@lectern/theme/model';
import { withoutTags } from '../../model/escape.ts';
import { codeOfLines } from '../code/codeBlock.ts';
import { isBlock } from './nesting.ts';
import { isElement, textOf } from '../../model/tree.ts';

// Written from the content tree, where partials, variables and links are resolved. Going through hast and
// mdast again would cost several times what compiling the page does.

const asText = (value: Json | undefined) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';
const indent = (text: string, first: string, rest: string) => first + text.replace(/\n(?=.)/g, `\n${rest}`);
const quote = (text: string) => text.replace(/^/gm, '> ').replace(/ $/gm, '');
const asLinkTarget = (url: Json | undefined) =>
  asText(url).replace(/[ ()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

export const escapeMarkdown = (text: string) =>
  text.replace(/[\\`*[\]]|<(?=[a-z/!])|\b_|_\b|&(?=#?\w+;)/gi, '\\$&');

/** A run of backticks longer than any in the code. */
function fenceFor(code: string, least: number): string {
  return '`'.repeat(
    (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least),
  );
}

const isSpaced = (node: ContentNode | undefined) => isElement(node) && /^(Badge|Button)$/.test(node.tag);

function inline(nodes: ContentNode[] = []): string {
  return nodes
    .map((node, index) => {
      if (typeof node === 'string') return escapeMarkdown(node);
      if (!isElement(node)) return inline('body' in node ? node.body : node.children);
      // On the page, their margins keep buttons and badges apart.
      return (isSpaced(node) && isSpaced(nodes[index - 1]) ? ' ' : '') + inlineElement(node);
    })
    .join('');
}

function inlineElement({ tag, props = {}, children, html }: ContentElement): string {
  if (props['data-tex']) return `$${asText(props['data-tex'])}$`;
  const content = () => (html === undefined ? inline(children) : escapeMarkdown(withoutTags(html)));
  switch (tag) {
    case 'strong':
    case 'b':
      return `**${content()}**`;
    case 'em':
    case 'i':
      return `*${content()}*`;
    case 'del':
      return `~~${content()}~~`;
    case 'code':
    case 'kbd':
    case 'Kbd': {
      const code = textOf(children);
      return code.includes('`') ? `${fenceFor(code, 1)} ${code} ${fenceFor(code, 1)}` : `\`${code}\``;
    }
    case 'a':
    case 'Link':
    case 'Button':
      return props.href ? `[${content()}](${asLinkTarget(props.href)})` : content();
    case 'Term':
      return props.definition ? `${content()} (${escapeMarkdown(asText(props.definition))})` : content();
    case 'Image':
      return props.mode === 'dark'
        ? ''
        : `![${escapeMarkdown(asText(props.alt))}](${asLinkTarget(props.src)})`;
    case 'iframe':
    case 'video':
      return props.src
        ? `[${escapeMarkdown(asText(props.title ?? props.src))}](${asLinkTarget(props.src)})`
        : '';
    case 'br':
      return '<br>';
    case 'input':
      return props.type === 'checkbox' ? (props.defaultChecked ? '[x]' : '[ ]') : '';
    case 'svg':
      return escapeMarkdown(asText(props['aria-label']));
    case 'script':
    case 'style':
    case 'title':
      return '';
    default:
      return content();
  }
}

function rowsOf(nodes: ContentNode[] = []): ContentElement[] {
  return nodes.filter(isElement).flatMap((node) => (node.tag === 'tr' ? [node] : rowsOf(node.children)));
}

function table({ children }: ContentElement): string {
  const cell = (node: ContentElement) =>
    toMarkdown(node.children).replaceAll('|', '\\|').replace(/\n+/g, ' ');
  const [header = [], ...rows] = rowsOf(children).map((row) =>
    (row.children ?? []).filter(isElement).map(cell),
  );
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function list({ tag, props, children = [] }: ContentElement): string {
  const items = children.filter(isElement).map((item, index) => {
    const marker = tag === 'ol' ? `${Number(props?.start ?? 1) + index}. ` : '- ';
    return indent(toMarkdown(item.children), marker, ' '.repeat(marker.length));
  });
  return items.join(items.some((item) => item.includes('\n\n')) ? '\n\n' : '\n');
}

/** The type is kept beside a title of the author's, since plain text has no colour to show it. */
function calloutTitle(type: string, title: string): string {
  const name = type.replace(/^./, (first) => first.toUpperCase());
  return title.toLowerCase().startsWith(type) ? title || name : [name, title].filter(Boolean).join(': ');
}

function block(element: ContentElement): string {
  const { tag, props = {}, nodeProps = {}, children } = element;
  const titled = (title: string) =>
    [title && `**${title}**`, toMarkdown(children)].filter(Boolean).join('\n\n');
  // A picture that is made of HTML reads as its description.
  if (props.role === 'img') return escapeMarkdown(asText(props['aria-label']));
  if (props['data-tex']) return `$$\n${asText(props['data-tex'])}\n$$`;
  switch (tag) {
    case 'Heading':
      return `${'#'.repeat(Number(props.level))} ${inline(children).trim()}`;
    case 'pre':
    case 'CodeBlock': {
      const code = Array.isArray(props.lines) ? codeOfLines(props.lines) : textOf(children);
      const title = props.title ? ` title=${JSON.stringify(asText(props.title))}` : '';
      return `${fenceFor(code, 3)}${asText(props.language)}${title}\n${code}\n${fenceFor(code, 3)}`;
    }
    case 'Table':
      return table(element);
    case 'ul':
    case 'ol':
      return list(element);
    case 'hr':
      return '---';
    case 'blockquote':
      return quote(toMarkdown(children));
    case 'Admonition':
      return quote(titled(calloutTitle(asText(props.type), inline(nodeProps.title) || asText(props.title))));
    case 'Figure':
      return [toMarkdown(children), props.caption && `*${escapeMarkdown(asText(props.caption))}*`]
        .filter(Boolean)
        .join('\n\n');
    case 'Video':
      return inlineElement({ ...element, tag: 'video' });
    case 'Details':
      return titled(inline(nodeProps.summary) || asText(props.summary));
    case 'TabItem':
      return titled(escapeMarkdown(asText(props.label ?? props.value)));
    case 'Hero':
      return [escapeMarkdown(asText(props.lead)), toMarkdown(children)].filter(Boolean).join('\n\n');
    case 'Cards':
      return (children ?? []).map((card) => toMarkdown([card])).join('\n');
    case 'Card': {
      const title = escapeMarkdown(asText(props.title));
      return indent(
        [props.href ? `[${title}](${asLinkTarget(props.href)})` : title, toMarkdown(children)]
          .filter(Boolean)
          .join(': '),
        '- ',
        '  ',
      );
    }
    default:
      return toMarkdown(children);
  }
}

/** Content as plain Markdown. What only a page's own code would show is left out, but not the content inside it. */
export function toMarkdown(nodes: ContentNode[] = []): string {
  const blocks: string[] = [];
  let run: ContentNode[] = [];
  const endRun = () => {
    // Text that would start a heading, a quote or a list if it were read again.
    if (run.length > 0)
      blocks.push(
        inline(run)
          .trim()
          .replace(/^(?:(?=#{1,6} |>|[-+] )|\d+(?=[.)] ))/gm, '$&\\'),
      );
    run = [];
  };
  for (const node of nodes) {
    const inside =
      typeof node === 'string' || isElement(node)
        ? undefined
        : 'body' in node
          ? [...node.body, ...(node.children ?? [])]
          : node.children;
    if (isElement(node) ? !isBlock(node) : !inside?.some(isBlock)) run.push(node);
    else {
      endRun();
      blocks.push(isElement(node) ? block(node) : toMarkdown(inside));
    }
  }
  endRun();
  return blocks.filter(Boolean).join('\n\n');
}

/** A whole page, from its title on. */
export function pageMarkdown(title: string | ContentNode[], lead: string | undefined, body: string): string {
  return `${[`# ${inline([title].flat()).trim()}`, lead && escapeMarkdown(lead), body].filter(Boolean).join('\n\n')}\n`;
}
