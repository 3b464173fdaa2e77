import { parseFragment, type DefaultTreeAdapterMap } from 'parse5';
import { contentHash, linkableAnchors } from '../../../toolkit.ts';
import type { Build } from '../builds/Build.ts';
import {
  element,
  elementsIn,
  hasClass,
  oneLine,
  serialize,
  textOf,
  type Element,
  type Node,
} from './tree.ts';

/** The page that some HTML is from. */
export interface ReadContext {
  build: Build;
  from: string;
  /** For an old page: where pages have moved to, so that a link which only followed one is the same link. */
  moves?: ReadonlyMap<string, string>;
  /** The blocks that `collapseUnchanged` took out. */
  same?: string[];
}

/** Parts that are not compared, because they are generated from other pages, the headings, git or the config. */
const DERIVED =
  /(^| )lectern-(breadcrumbs|copy-page|toc|toc-disclosure|pagination|last-updated|edit-link|version-banner|feedback|api-index|code-fold|code-status|skip-link|search-buttons|color-mode-toggle)( |$)/;

const words = (list: string) => new Set(list.split(' '));
const DROPPED = words('base link meta noembed noframes plaintext script template xmp');
const BLOCKS = words(
  'address article aside blockquote caption dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tbody td tfoot th thead tr ul',
);
const MEDIA = words('audio embed iframe img object video');
const MEANINGS = new Map(
  Object.entries({
    b: 'bold',
    strong: 'bold',
    i: 'italic',
    em: 'italic',
    s: 'struck out',
    del: 'struck out',
    u: 'underlined',
    ins: 'underlined',
    code: 'code',
    kbd: 'key',
    mark: 'highlighted',
    sub: 'subscript',
    sup: 'superscript',
    blockquote: 'quotation',
    ul: 'list',
    li: 'item',
    table: 'table',
    tr: 'row',
    pre: 'code block',
    summary: 'summary',
    dt: 'term',
    dd: 'definition',
  }),
);

const fileName = (url: string) =>
  url.startsWith('data:') ? '' : url.replace(/[?#].*|.*\//g, '').replace(/-[\da-f]{12}(?=\.)/, '');

function meaningOf(node: Element, { build, from, moves }: ReadContext): string | undefined {
  const { tag, attrs } = node;
  if (tag === 'a' && attrs.href !== undefined) {
    const target = build.targetOf(attrs.href, from, moves);
    // The name of such a file has a hash, which depends on the tool that made it.
    const isBundled = target.startsWith('/assets/') && build.files.has(target);
    return `link to ${isBundled ? `a file (${build.contentOf(attrs.href, from)})` : target}`;
  }
  if (/^h[1-6]$/.test(tag))
    return `heading ${tag[1]}${attrs.id && !attrs.id.startsWith('_R_') ? ` #${attrs.id}` : ''}`;
  if (tag === 'ol') return `numbered list${attrs.start ? ` from ${attrs.start}` : ''}`;
  if (tag === 'details') return attrs.open === undefined ? 'closed details' : 'open details';
  if (tag === 'td' || tag === 'th') {
    const align = attrs.align ?? /text-align: ?(\w+)/.exec(attrs.style ?? '')?.[1];
    return [tag === 'th' ? 'header cell' : 'cell', align, attrs.colspan, attrs.rowspan]
      .filter(Boolean)
      .join(' ');
  }
  if (attrs.role === 'note' && attrs['data-type']) return `${attrs['data-type']} callout`;
  if (hasClass(node, 'lectern-code-block')) return `code in ${attrs['data-language'] ?? 'no language'}`;
  if (hasClass(node, 'lectern-steps')) return 'steps';
  if (attrs['data-line'] !== undefined) return `line ${attrs.class}`;
  return MEANINGS.get(tag);
}

function readMedia(node: Element, { build, from }: ReadContext): void {
  const sources = [...elementsIn([node])].flatMap((one) => {
    one.origin = { build, from };
    const { src, poster, data, srcset = '' } = one.attrs;
    // The report has one picture for each, and not a set.
    delete one.attrs.srcset;
    return [src, poster, data, ...srcset.split(/,\s+/).map((entry) => entry.split(' ')[0])].flatMap(
      (url) => url || [],
    );
  });
  const { alt, title } = node.attrs;
  node.meaning = [node.tag, alt, title, ...sources.map((url) => build.contentOf(url, from))].join(' ');
  const isEmbed = !/^(img|video|audio)$/.test(node.tag);
  const name = isEmbed ? (sources[0] ?? title) : alt || fileName(sources[0] ?? '');
  node.atom = `[${isEmbed ? 'embed' : node.tag.replace('img', 'image')}: ${name}]`;
  // A report loads no other site's page.
  if (isEmbed) Object.assign(node, element('code', {}, [node.atom]));
}

/** Sets `atom` on what has no words to compare. */
function readAtom(node: Element, context: ReadContext): void {
  const { tag, attrs } = node;
  if (MEDIA.has(tag)) return readMedia(node, context);
  node.html = attrs['data-same'] === undefined ? undefined : context.same?.[Number(attrs['data-same'])];
  if (node.html !== undefined) node.atom = `[unchanged part ${attrs['data-same']}]`;
  else if (tag === 'hr') node.atom = '[rule]';
  else if (tag === 'input') node.atom = `[${attrs.checked === undefined ? (attrs.value ?? ' ') : 'x'}]`;
  else if (hasClass(node, 'katex')) {
    const source = [...elementsIn(node.children)].find((one) => one.tag === 'annotation');
    node.atom = `$${oneLine(textOf((source ?? node).children))}$`;
  }
  node.meaning = node.atom ?? node.meaning;
  if (tag !== 'svg' || node.isIgnored) return;
  // Ids and classes are generated, and differ when nothing else does.
  const drawing = serialize(node.children, ({ url }) => url).replace(/ (id|class)="[^"]*"|_R_\w+/g, '');
  node.meaning = `drawing ${contentHash(drawing)}`;
  node.atom = `[drawing: ${attrs['aria-label'] ?? oneLine(textOf(node.children)).slice(0, 60)}]`;
}

function convert(
  parent: DefaultTreeAdapterMap['parentNode'],
  context: ReadContext,
  anchors: string[],
): Node[] {
  const nodes: Node[] = [];
  for (const parsed of parent.childNodes) {
    if ('value' in parsed) {
      // React puts a comment between two texts.
      const last = nodes.at(-1);
      if (typeof last === 'string') nodes[nodes.length - 1] = last + parsed.value;
      else nodes.push(parsed.value);
    }
    if (!('tagName' in parsed) || DROPPED.has(parsed.tagName)) continue;
    const { tagName: tag } = parsed;
    anchors.push(...linkableAnchors(parsed));
    const attrs: Element['attrs'] = {};
    for (const { name, value, prefix } of parsed.attrs) attrs[prefix ? `${prefix}:${name}` : name] = value;
    const children = convert(parsed, context, anchors);
    const node = element(tag, attrs, children);
    node.isIgnored =
      tag === 'style' ||
      (tag === 'svg' && attrs['aria-hidden'] === 'true') ||
      DERIVED.test(attrs.class ?? '');
    node.meaning = meaningOf(node, context);
    readAtom(node, context);
    node.isBlock =
      BLOCKS.has(tag) ||
      attrs.role === 'tab' ||
      (node.atom === undefined && children.some((child) => typeof child !== 'string' && child.isBlock));
    nodes.push(node);
  }
  return nodes;
}

/** Some HTML as a tree that knows what each part means, and the anchors in it that a reader may have linked to. */
export function readContent(html: string, context: ReadContext): { root: Element; anchors: string[] } {
  const anchors: string[] = [];
  const parsed = parseFragment(html, { scriptingEnabled: false });
  return { root: element('div', {}, convert(parsed, context, anchors)), anchors };
}
