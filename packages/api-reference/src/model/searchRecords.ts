import type { ContentNode, SearchRecord } from '@lectern/theme/model';
import type { Field, OperationView, Shape } from './views.ts';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", '#x27': "'" };

/** These mark where a table's row and cell start. The text's own white space has become spaces. */
const [ROW, CELL] = ['\n', '\t'];

function searchText(node: ContentNode): string {
  if (typeof node === 'string') return node.replace(/\s/g, ' ');
  if (!('tag' in node)) return '';
  const html = node.html
    ?.replace(/\s|<\/(?:li|p)>|<br\b[^>]*>/g, ' ')
    .replace(/<\/?tr\b[^>]*>/g, ROW)
    .replace(/<t[dh]\b[^>]*>/g, CELL)
    .replace(/<[^>]*>/g, '')
    .replace(/&([#\w]+);/g, (entity, name: string) => ENTITIES[name] ?? entity);
  const words = html ?? node.children?.map(searchText).join('') ?? '';
  if (node.tag === 'tr') return ROW + words + ROW;
  if (/^t[dh]$/.test(node.tag)) return CELL + words;
  return /^(p|li|ul|ol|br|Heading|Table)$/.test(node.tag) ? `${words} ` : words;
}

/** The words of some content. As in a guide's records, each row of a table is a line, with a dot between its cells. */
export function linesOf(nodes: ContentNode[] = []): string {
  const lineOf = (row: string) =>
    row
      .split(CELL)
      .flatMap((cell) => cell.replace(/ +/g, ' ').trim() || [])
      .join(' · ');
  return nodes.map(searchText).join('').split(ROW).map(lineOf).filter(Boolean).join('\n');
}

/** The same on one line. */
export const textOf = (nodes?: ContentNode[]) => linesOf(nodes).replaceAll('\n', ' ');

/** The fields of a shape, at any depth. */
function fieldsIn({ fields = [], choices = [] }: Shape): Field[] {
  return [...fields, ...choices.flatMap(({ variants }) => variants)].flatMap((field) => [
    field,
    ...fieldsIn(field),
  ]);
}

/** An operation is found by its summary, method, path and fields. Error replies are much alike, so theirs are left out. */
export function searchRecordOf({
  id,
  summary,
  method,
  path,
  description,
  parameters = [],
  request,
  responses,
}: OperationView): SearchRecord {
  const bodies = [
    ...(request?.bodies ?? []),
    ...responses.flatMap((response) => (response.status.startsWith('2') && response.bodies) || []),
  ];
  const fields = [
    ...parameters.map((group) => ({ type: '', ...group })),
    ...bodies.map(({ shape }) => shape),
  ].flatMap(fieldsIn);
  return {
    anchor: id,
    heading: summary,
    // An anchor is the `operationId` with other punctuation, which search does not tell apart.
    defines: [id],
    text: `${method} ${path} ${linesOf(description)}`.trim(),
    keywords: [...new Set(fields.map(({ name }) => name))],
  };
}
