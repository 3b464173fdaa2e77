import type { ContentNode, SearchRecord } from '@lectern/theme/model';
import type { Field, OperationView, Shape } from './views.ts';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", '#x27': "'" };

/** The words of some content, on one line. */
export function textOf(nodes: ContentNode[] = []): string {
  const wordsOf = (node: ContentNode): string => {
    if (typeof node === 'string') return node;
    if (!('tag' in node)) return '';
    const html = node.html
      ?.replace(/<\/(?:li|td|th|p)>/g, ' ')
      .replace(/<[^>]*>/g, '')
      .replace(/&([#\w]+);/g, (entity, name: string) => ENTITIES[name] ?? entity);
    return (
      (html ?? node.children?.map(wordsOf).join('') ?? '') +
      (/^(p|li|ul|ol|Heading|Table)$/.test(node.tag) ? ' ' : '')
    );
  };
  return nodes.map(wordsOf).join('').replace(/\s+/g, ' ').trim();
}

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
    text: `${method} ${path} ${textOf(description)}`.trim(),
    keywords: [...new Set(fields.map(({ name }) => name))],
  };
}
