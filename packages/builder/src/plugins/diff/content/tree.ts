import { escapeHtml } from '../../../toolkit.ts';
import type { Build } from '../builds/Build.ts';

/** A file that a page of one build refers to. */
export interface FileReference {
  build: Build;
  url: string;
  /** The page's own path. */
  from: string;
}

export interface Element {
  tag: string;
  attrs: Record<string, string>;
  children: Node[];
  /** What it is to a reader, such as `heading 2`. A mere wrapper has none, so that a new theme may wrap differently. */
  meaning?: string;
  /** Set on an element that is compared as a whole, such as a picture. It is the text that an excerpt shows for it. */
  atom?: string;
  /** The unparsed HTML of blocks that are the same in both builds. */
  html?: string;
  /** Shown, but never compared. */
  isIgnored?: boolean;
  isBlock?: boolean;
  /** The build and the page that its URLs are resolved against. */
  origin?: Omit<FileReference, 'url'>;
}

export type Node = string | Element;

export type Mark = 'ins' | 'del' | 'changed';

export const element = (tag: string, attrs: Element['attrs'], children: Node[]): Element => ({
  tag,
  attrs,
  children,
});

export const hasClass = ({ attrs }: Pick<Element, 'attrs'>, name: string) =>
  attrs.class !== undefined && attrs.class.includes(name) && attrs.class.split(' ').includes(name);

export function* elementsIn(nodes: Node[]): Generator<Element> {
  const waiting = nodes.toReversed();
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (typeof node === 'string') continue;
    yield node;
    for (const child of node.children.toReversed()) waiting.push(child);
  }
}

/** With a line break around each block. */
export function textOf(nodes: Node[]): string {
  let text = '';
  for (const node of nodes) {
    if (typeof node === 'string') text += node;
    else if (node.isIgnored) continue;
    else if (node.atom !== undefined) text += node.atom;
    else if (node.tag === 'br') text += ' ';
    else if (node.tag === 'td' || node.tag === 'th') text += `${oneLine(textOf(node.children))} | `;
    else if (node.tag === 'tr') text += `\n| ${textOf(node.children)}\n`;
    else text += node.isBlock ? `\n${textOf(node.children)}\n` : textOf(node.children);
  }
  return text;
}

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

const VOID = new Set('area br col embed hr img input source track wbr'.split(' '));

/** `urlOf` gives the address of a file in the report. */
export function serialize(nodes: Node[], urlOf: (file: FileReference) => string): string {
  let html = '';
  for (const node of nodes) {
    if (typeof node === 'string') {
      html += escapeHtml(node);
      continue;
    }
    const { tag, attrs, children, origin } = node;
    if (node.html !== undefined) {
      html += attrs['data-change']
        ? `<div data-change="${attrs['data-change']}">${node.html}</div>`
        : node.html;
      continue;
    }
    html += `<${tag}`;
    for (const [name, value] of Object.entries(attrs)) {
      const isFile = origin && (name === 'src' || name === 'poster');
      html += ` ${name}="${escapeHtml(isFile ? urlOf({ ...origin, url: value }) : value)}"`;
    }
    if (VOID.has(tag)) html += '>';
    else if (tag === 'style') html += `>${textOf(children).replaceAll('<', '\\3c ')}</style>`;
    else html += `>${serialize(children, urlOf)}</${tag}>`;
  }
  return html;
}
