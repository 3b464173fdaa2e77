import type { ContentNode, SearchRecord } from '@lectern/theme/model';
import { codeOf } from '../code/codeBlock.ts';
import { textOf } from '../../model/tree.ts';

const INLINE_TAGS = new Set(
  'a abbr b Badge cite code del em i ins kbd Link mark q s samp small span strong sub sup u var'.split(' '),
);
const CELL_TAGS = new Set(['td', 'th']);
/** Marks where a table's cell starts. The text's own tabs have become spaces. */
const CELL = '\t';
const UNREAD_TAGS = new Set(['script', 'style', 'svg', 'math', 'template', 'noscript']);
/** The props that components show as text. */
const SHOWN_PROPS = ['title', 'label', 'summary', 'description', 'lead'];

/** Cuts a page at its headings. It runs before prose is collapsed to HTML, and after headings have their anchors. */
export function searchRecordsOf(content: ContentNode[]): SearchRecord[] {
  const records: SearchRecord[] = [];
  let place: Pick<SearchRecord, 'anchor' | 'heading'> = {};
  let text: string[] = [];
  let code: string[] = [];

  function endSection() {
    const lines = text
      .join('')
      .replace(/\n\s*\t/g, '\n')
      .replace(/\t+/g, ' · ')
      .replace(/ {2,}/g, ' ')
      .replace(/ ?\n[ \n]*/g, '\n');
    records.push({ ...place, text: lines.trim(), code: code.join('\n\n') || undefined });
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
        if (tag === 'Heading' && typeof id === 'string') {
          endSection();
          place = { anchor: id, heading: textOf(node.children).trim() };
        } else if (tag === 'CodeBlock') {
          code.push(Array.isArray(lines) ? codeOf(lines) : textOf(node.children));
        } else if (INLINE_TAGS.has(tag)) read(node.children);
        else {
          const edge = CELL_TAGS.has(tag) ? '' : '\n';
          text.push(edge || CELL);
          for (const name of SHOWN_PROPS) {
            const shown = node.nodeProps?.[name] ?? props[name];
            if (node.nodeProps?.[name]) text.push(textOf(node.nodeProps[name]), '\n');
            else if (typeof shown === 'string' && /^[A-Z]/.test(tag)) text.push(shown, '\n');
          }
          read(node.children);
          text.push(edge);
        }
      }
    }
  }

  read(content);
  endSection();
  return records;
}
