// A post as plain HTML for a feed reader, which has neither the theme's styles nor its scripts.
import type { ContentElement, ContentNode, Json } from '@lectern/theme/model';
import { escapeHtml } from '../../../toolkit.ts';

const KEPT_TAGS = new Set(
  `a abbr audio b blockquote br caption cite code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd
  li mark ol p pre q s samp section small source span strong sub summary sup table tbody td tfoot th thead tr u ul video`.split(
    /\s+/,
  ),
);
const LEFT_OUT = new Set(['script', 'style', 'svg', 'title', 'meta', 'link', 'button', 'input', 'template']);
const VOID_TAGS = new Set(['br', 'hr', 'img', 'source']);
const KEPT_PROPS = [
  'href',
  'src',
  'alt',
  'title',
  'width',
  'height',
  'colSpan',
  'rowSpan',
  'start',
  'controls',
];
const RENAMED = new Map(
  Object.entries({ Button: 'a', Link: 'a', Image: 'img', Kbd: 'kbd', FileTree: 'ul', Table: 'table' }),
);

const escaped = (value: Json | undefined) =>
  typeof value === 'string' || typeof value === 'number' ? escapeHtml(String(value)) : '';

function plainElement(tag: string, { props = {} }: ContentElement, inner: string): string {
  const attributes = KEPT_PROPS.filter((name) => props[name] !== undefined)
    .map((name) => ` ${name.toLowerCase()}="${escaped(props[name])}"`)
    .join('');
  return VOID_TAGS.has(tag) ? `<${tag}${attributes}>` : `<${tag}${attributes}>${inner}</${tag}>`;
}

function elementHtml(element: ContentElement): string {
  const { tag, props = {}, nodeProps = {} } = element;
  if (LEFT_OUT.has(tag) || props.mode === 'dark') return '';
  if (props['data-tex']) return `<code>${escaped(props['data-tex'])}</code>`;
  const inner = element.html ?? nodesHtml(element.children);
  const shown = (name: string) => nodesHtml(nodeProps[name]) || escaped(props[name]);
  const titled = (title: string) => (title ? `<p><strong>${title}</strong></p>${inner}` : inner);
  const link = (href: Json | undefined, text: string) =>
    href ? `<a href="${escaped(href)}">${text}</a>` : text;
  switch (tag) {
    case 'Heading':
      return `<h${escaped(props.level)}>${inner}</h${escaped(props.level)}>`;
    case 'CodeBlock':
      return `<pre><code>${Array.isArray(props.lines) ? props.lines.join('\n') : inner}</code></pre>`;
    case 'Admonition':
      return `<blockquote>${titled(shown('title') || shown('type').replace(/^./, (first) => first.toUpperCase()))}</blockquote>`;
    case 'Details':
      return titled(shown('summary'));
    case 'TabItem':
      return titled(shown('label') || shown('value'));
    case 'Card':
      return titled(link(props.href, shown('title')));
    case 'Figure':
      return `<figure>${inner}${shown('caption') && `<figcaption>${shown('caption')}</figcaption>`}</figure>`;
    case 'FileTreeItem':
      return `<li>${[`<code>${shown('name')}</code>`, shown('comment')].join(' ').trim()}${inner && `<ul>${inner}</ul>`}</li>`;
    case 'Term':
      return shown('definition') ? `${inner} (${shown('definition')})` : inner;
    case 'Zoom':
      return `<p>${inner}</p>`;
    case 'Video':
    case 'iframe':
      return link(props.src, shown('title') || shown('src'));
    default: {
      const plain = RENAMED.get(tag) ?? tag;
      return KEPT_TAGS.has(plain) ? plainElement(plain, element, inner) : inner;
    }
  }
}

/** A page's own components and expressions cannot run here, so only the content inside them is kept. */
function nodesHtml(nodes: ContentNode[] = []): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return escapeHtml(node);
      if ('tag' in node) return elementHtml(node);
      return nodesHtml('body' in node ? [...node.body, ...(node.children ?? [])] : node.children);
    })
    .join('');
}

/** Makes links absolute: `#anchor` against the post's `url`, and `/path` against the site's `origin`. */
export function contentHtml(content: ContentNode[], url: string, origin: string): string {
  // Every quote in text is escaped, so this finds attributes alone.
  return nodesHtml(content).replace(
    /(?<= (?:href|src)=")(?=#|\/(?!\/))(.?)/g,
    (start: string) => escapeHtml(start === '#' ? url : origin) + start,
  );
}
