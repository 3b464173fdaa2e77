import type { ContentElement, ContentNode } from '@lectern/theme/model';
import { isBlank, isElement } from '../../model/tree.ts';

// A browser fixes bad nesting as it parses, and React then fails to hydrate. So it is fixed here first.

const words = (list: string) => new Set(list.split(' '));

const BLOCKS = words(
  'address article aside blockquote center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main menu nav ol p pre section summary table ul ' +
    'Accordion Admonition Card Cards CodeBlock Details Feedback Figure FileTree FileTreeItem Heading Hero Steps TabItem Table Tabs Video Zoom',
);
const HOLDS_ONLY_TEXT = words(
  'p b button code em h1 h2 h3 h4 h5 h6 i kbd label option small span strong sub summary sup text title Badge Button Heading Kbd Link Term',
);
const TABLE_PARTS = words('Table table thead tbody tfoot tr colgroup');
const HOLDS_NO_PARAGRAPHS = new Set([
  ...TABLE_PARTS,
  ...words('Accordion Cards FileTree FileTreeItem Tabs audio dl g ol picture select svg ul video'),
]);
const LINKS = words('a Button Link');

const isTag = (node: ContentNode | undefined, tag: string): node is ContentElement =>
  isElement(node) && node.tag === tag;

export function isBlock(node: ContentNode | undefined): boolean {
  if (typeof node !== 'object') return false;
  return 'body' in node ? node.body.some(holdsBlock) : isElement(node) && BLOCKS.has(node.tag);
}

function holdsBlock(node: ContentNode): boolean {
  return isBlock(node) || (typeof node === 'object' && (node.children ?? []).some(holdsBlock));
}

/** Joins neighbouring text, and drops the line ends that only lay out the source. */
export function tidy(nodes: ContentNode[]): ContentNode[] {
  const joined: ContentNode[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (typeof node === 'string' && typeof last === 'string') joined[joined.length - 1] = last + node;
    else if (node !== '') joined.push(node);
  }
  return joined.filter(
    (node, index) => !((isBlock(joined[index - 1]) || isBlock(joined[index + 1])) && isBlank(node)),
  );
}

function removeNestedLinks(nodes: ContentNode[] = []): void {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    if (isElement(node) && LINKS.has(node.tag))
      Object.assign(node, { tag: 'span', props: { id: node.props?.id } });
    // The `Heading` component contains a link to itself, so it becomes a plain heading.
    if (isElement(node) && node.tag === 'Heading') node.tag = `h${Number(node.props?.level)}`;
    removeNestedLinks(node.children);
  }
}

/** Makes an element's nesting valid, and returns the nodes that replace it. */
export function fixNesting(element: ContentElement): ContentNode[] {
  const { tag } = element;
  let children = element.children ?? [];
  if (tag === 'pre' || children.length === 0) return [element];
  // By far the most common case: text in `code`, `strong` or a table cell.
  if (children.length === 1 && typeof children[0] === 'string' && !isBlank(children[0])) return [element];

  const unwraps =
    HOLDS_ONLY_TEXT.has(tag) || HOLDS_NO_PARAGRAPHS.has(tag) || (tag === 'a' && children.length === 1);
  if (unwraps && children.some((child) => isTag(child, 'p'))) {
    children = children.flatMap((child, index) =>
      isTag(child, 'p') && !child.props ? [index > 0 ? ' ' : '', ...(child.children ?? [])] : [child],
    );
  }
  children = tidy(children);
  if (HOLDS_NO_PARAGRAPHS.has(tag)) children = children.filter((child) => !isBlank(child));
  if (tag === 'Table' && children.some((child) => isTag(child, 'tr'))) {
    const rows = children.filter((child) => isTag(child, 'tr'));
    children = [
      ...children.filter((child) => !rows.some((row) => row === child)),
      { tag: 'tbody', children: rows },
    ];
  }
  if (LINKS.has(tag) || (tag === 'Card' && element.props?.href)) removeNestedLinks(children);
  element.children = children;

  if (tag !== 'p') return [element];
  if (children.every(isBlank)) return element.props ? [element] : [];
  if (!children.some(holdsBlock)) return [element];
  return element.props ? [{ ...element, tag: 'div' }] : splitParagraph(children);
}

function splitParagraph(children: ContentNode[]): ContentNode[] {
  const parts: ContentNode[] = [];
  let run: ContentNode[] | undefined;
  for (const child of children) {
    if (holdsBlock(child)) {
      run = undefined;
      parts.push(child);
    } else if (run) run.push(child);
    else {
      run = [child];
      parts.push({ tag: 'p', children: run });
    }
  }
  return parts;
}
