import type { ContentNode, SearchRecord } from '@lectern/theme/model';
import { codeOfLines } from '../code/codeBlock.ts';
import { isElement, textOf } from '../../model/tree.ts';

const INLINE_TAGS = new Set(
  'a abbr b Badge cite code del em i ins kbd Link mark q s samp small span strong sub sup u var'.split(' '),
);
const CELL_TAGS = new Set(['td', 'th']);
/** Marks where a table's cell starts. The text's own tabs have become spaces. */
const CELL = '\t';
const UNREAD_TAGS = new Set(['script', 'style', 'svg', 'math', 'template', 'noscript']);
/** The props that components show as text. */
const SHOWN_PROPS = ['title', 'label', 'summary', 'description', 'lead'];

/** Reference pages define an option in a list item or a row that starts with its name. */
const DEFINING_TAGS = new Set(['li', 'dt', 'tr']);
/** Matches `maxAge`, `--dry-run` or `API_KEY`. A plain word is left out, because it is often a value or a type. */
const IDENTIFIER = /^-{0,2}[a-z$_][a-z\d]*(?:[A-Z]|[_.-][a-z])[\w.-]*$|^--[a-z]\w+$|^[A-Z]+_\w+$/;

/** The identifier in code that some content opens with. */
function definedBy(nodes: ContentNode[] = []): string | undefined {
  const first = nodes.find((node) => typeof node !== 'string' || node.trim());
  if (!isElement(first)) return undefined;
  if (first.tag === 'code') return IDENTIFIER.exec(textOf(first.children))?.[0];
  // A link says that the definition is elsewhere.
  return first.props?.href === undefined ? definedBy(first.children) : undefined;
}

/** A link to a page of the site. A card is named by its title. */
function linkOf(tag: string, { href, title }: Record<string, unknown>, children?: ContentNode[]) {
  if (typeof href !== 'string' || !/^\/(?!\/)/.test(href)) return undefined;
  return { href, text: typeof title === 'string' && !INLINE_TAGS.has(tag) ? title : textOf(children).trim() };
}

/** Cuts a page at its headings. It runs before prose is collapsed to HTML, and after headings have their anchors. */
export function searchRecordsOf(content: ContentNode[]): SearchRecord[] {
  const records: SearchRecord[] = [];
  let place: Pick<SearchRecord, 'anchor' | 'heading'> = {};
  let text: string[] = [];
  let code: string[] = [];
  let defines: SearchRecord['defines'];
  let links: SearchRecord['links'];

  function endSection() {
    const lines = text
      .join('')
      .replace(/\n\s*\t/g, '\n')
      .replace(/\t+/g, ' · ')
      .replace(/ {2,}/g, ' ')
      .replace(/ ?\n[ \n]*/g, '\n');
    records.push({ ...place, text: lines.trim(), code: code.join('\n\n') || undefined, defines, links });
    defines = links = undefined;
    text = [];
    code = [];
  }

  function read(nodes: ContentNode[] = []) {
    for (const node of nodes) {
      if (typeof node === 'string') text.push(node.replace(/[\n\t]/g, ' '));
      else if ('body' in node) read([...node.body, ...(node.children ?? [])]);
      else {
        const tag = 'tag' in node ? node.tag : '';
        const { id, lines, ...props } = node.props ?? {};
        if (UNREAD_TAGS.has(tag) || props.role === 'img' || props['data-footnote-backref'] !== undefined)
          continue;
        const link = linkOf(tag, props, node.children);
        if (link) (links ??= []).push(link);
        const defined = DEFINING_TAGS.has(tag) && definedBy(node.children);
        if (defined) (defines ??= []).push(defined);
        if (tag === 'Heading' && typeof id === 'string') {
          endSection();
          place = { anchor: id, heading: textOf(node.children).trim() };
        } else if (tag === 'CodeBlock') {
          code.push(Array.isArray(lines) ? codeOfLines(lines) : textOf(node.children));
        } else if (CELL_TAGS.has(tag)) {
          // A row is one line, whatever its cells hold.
          const start = text.push(CELL);
          read(node.children);
          text.push(text.splice(start).join('').replace(/\s+/g, ' ').trim());
        } else if (INLINE_TAGS.has(tag)) read(node.children);
        else {
          text.push('\n');
          for (const name of SHOWN_PROPS) {
            const shown = node.nodeProps?.[name] ?? props[name];
            if (node.nodeProps?.[name]) text.push(textOf(node.nodeProps[name]), '\n');
            else if (typeof shown === 'string' && /^[A-Z]/.test(tag)) text.push(shown, '\n');
          }
          read(node.children);
          text.push('\n');
        }
      }
    }
  }

  read(content);
  endSection();
  return records;
}
