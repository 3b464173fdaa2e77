import {
  createAnchors,
  decodePath,
  formatLabel,
  type ContentElement,
  type ContentNode,
  type ContentScope,
  type Labels,
} from '@lectern/theme/model';
import { isElement } from '../../model/tree.ts';
import type { PageContext } from './context.ts';

/** The id that `toHast` gives the heading of a file's footnotes. */
export const FOOTNOTES_ID = 'footnote-label';

interface Note {
  item: ContentElement;
  /** The partials that it was written in and that have code, from the outside in. */
  scopes: ContentScope[];
  /** The ids of the references to it. */
  references: string[];
}

const hasProp = (node: ContentNode, prop: string): node is ContentElement =>
  isElement(node) && node.props?.[prop] !== undefined;
const idOf = ({ props }: ContentElement) => (typeof props?.id === 'string' ? props.id : '');
const isScope = (node: ContentNode): node is ContentScope => typeof node !== 'string' && 'body' in node;

/** The lists of nodes directly within a node, in the order in which they are shown. */
function listsIn(node: ContentNode): ContentNode[][] {
  if (typeof node === 'string') return [];
  return [...(isScope(node) ? [node.body] : Object.values(node.nodeProps ?? {})), node.children ?? []];
}

const descendants = (nodes: ContentNode[]): ContentNode[] =>
  nodes.flatMap((node) => [node, ...listsIn(node).flatMap(descendants)]);

/** Takes every file's list out of the content. A partial that is used twice gives its notes once. */
function takeNotes(nodes: ContentNode[], scopes: ContentScope[], notes: Map<string, Note>): void {
  for (const node of nodes.splice(0)) {
    for (const list of listsIn(node))
      takeNotes(list, isScope(node) && list === node.body ? [...scopes, node] : scopes, notes);
    const [heading, list] = hasProp(node, 'data-footnotes') ? (node.children ?? []).filter(isElement) : [];
    if (!heading || idOf(heading) !== FOOTNOTES_ID) nodes.push(node);
    else
      for (const item of (list?.children ?? []).filter(isElement))
        if (!notes.has(idOf(item))) notes.set(idOf(item), { item, scopes, references: [] });
  }
}

/** Numbers the references in the order of the page, and gives the notes in that order. */
function numberReferences(content: ContentNode[], notes: Map<string, Note>, ids: Set<string>): Note[] {
  const unique = createAnchors([]);
  const numbers = new Map<Note, number>();
  const pending = [content];
  for (const nodes of pending) {
    for (const link of descendants(nodes).filter((node) => hasProp(node, 'data-footnote-ref'))) {
      const href = link.props?.href;
      const note = typeof href === 'string' ? notes.get(decodePath(href.slice(1))) : undefined;
      if (!note) continue;
      if (!numbers.has(note)) {
        numbers.set(note, numbers.size + 1);
        pending.push([note.item]);
      }
      const id = unique(idOf(link));
      ids.add(id);
      note.references.push(id);
      Object.assign(link, { props: { ...link.props, id }, children: [String(numbers.get(note))] });
    }
  }
  return [...new Set([...numbers.keys(), ...notes.values()])];
}

function backLinks({ references }: Note, number: number, labels: Labels): ContentNode[] {
  return references.flatMap((id, index) => {
    const count = index > 0 ? [String(index + 1)] : [];
    const props = {
      href: `#${encodeURIComponent(id)}`,
      'data-footnote-backref': '',
      'aria-label': formatLabel(labels.footnoteBack, { number: [number, ...count].join('-') }),
      className: 'data-footnote-backref',
    };
    const children = ['↩', ...count.map((text) => ({ tag: 'sup', children: [text] }))];
    return [...(index > 0 ? [' '] : []), { tag: 'a', props, children }];
  });
}

function listItem(note: Note, number: number, labels: Labels): ContentElement {
  const { item, scopes } = note;
  const last = item.children?.findLast(isElement);
  const holder = last?.tag === 'p' ? last : item;
  const text = holder.children ?? [];
  const oldLinks = text.findIndex((node) => hasProp(node, 'data-footnote-backref'));
  holder.children = [
    ...(oldLinks === -1 ? text : text.slice(0, oldLinks)),
    ...backLinks(note, number, labels),
  ];
  if (descendants([item]).every((node) => typeof node === 'string' || isElement(node))) return item;
  // The note's code belongs to the module of its partial.
  const children = scopes.reduceRight<ContentNode[]>(
    (body, scope) => [{ ...scope, body, children: undefined }],
    item.children ?? [],
  );
  return { ...item, children };
}

/** Joins the footnotes of a page and its partials in one list at its end, in the site's language. */
export function joinFootnotes(content: ContentNode[], { ids, site: { labels } }: PageContext): void {
  if (!ids.has(FOOTNOTES_ID)) return;
  const [first] = content;
  const body = first && content.length === 1 && isScope(first) ? first.body : content;
  const notes = new Map<string, Note>();
  takeNotes(body, [], notes);
  if (notes.size === 0) return;
  const items = numberReferences(body, notes, ids).map((note, index) => listItem(note, index + 1, labels));
  body.push({
    tag: 'section',
    props: { 'data-footnotes': '', className: 'footnotes' },
    children: [
      { tag: 'h2', props: { className: 'sr-only', id: FOOTNOTES_ID }, children: [labels.footnotes] },
      { tag: 'ol', children: items },
    ],
  });
}
