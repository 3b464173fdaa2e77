import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import type { PageContext } from './context.ts';
import { ownEntries } from './json.ts';
import type { ApiLabels } from './labels.ts';
import type { Operation } from './operations.ts';
import { resolve } from './references.ts';
import { isJsonType, mediaTypesOf } from './request/mediaTypes.ts';
import { exampleCode, examplesOf } from './samples/examples.ts';
import { flatten, type FlatSchema } from './schema/flatten.ts';
import { shapeOf } from './schema/shape.ts';
import { nameInWords } from './titles.ts';
import type { ObjectView } from './views.ts';

/** The schema that a resource is about, as one of its responses gives it. */
export interface ResourceObject {
  name: string;
  mediaType: string;
  media: JsonObject;
}

/** The dot keeps this apart from the anchors of operations and headings, which have none. */
export const OBJECT_ANCHOR = 'resource.object';

/** A body with more fields than this is a thing of its own, not a wrapper around a list. */
const MAX_WRAPPER_FIELDS = 6;

const stemsOf = (text: string) =>
  nameInWords(text)
    .toLowerCase()
    .split(' ')
    .map((word) => word.replace(/(ies|y|es|e|s)$/, ''));

/** The schema of a successful response and, where that is a list or wraps one thing, of what it holds. */
function returnedBy(document: JsonObject, { definition }: Operation) {
  const success = ownEntries(definition.responses).find(([status]) => status.startsWith('2'));
  const [mediaType, media] = mediaTypesOf(resolve(document, success?.[1]).content)[0] ?? [];
  if (!mediaType || !media || !(isJsonType(mediaType) || mediaType === '*/*')) return [];
  const whole = flatten(document, [media.schema]);
  const parts = whole.properties.size <= MAX_WRAPPER_FIELDS ? [...whole.properties] : [];
  const inner: Json[] = [
    ...whole.items,
    ...parts.flatMap(([name, schemas]) => {
      const { items } = flatten(document, schemas);
      return items.length === 0 && /^(data|result)$/.test(name) ? schemas : items;
    }),
  ];
  return [media, ...inner.map((schema): JsonObject => ({ schema }))].map((one) => ({
    mediaType,
    media: one,
    flat: flatten(document, [one.schema]),
  }));
}

/** `io.k8s.api.core.v1.Pod` is a pod, and `issuing.card` a card. */
const shortName = ({ name = '' }: FlatSchema) => name.replace(/^.*\./, '');

/** The named object that a resource's operations return: one that is named like the resource, or that half of them return. */
export function objectOf(
  document: JsonObject,
  title: string,
  operations: Operation[],
): ResourceObject | undefined {
  const calls = operations.filter(({ kind }) => !kind);
  const found = new Map<string, ResourceObject & { uses: number }>();
  for (const { flat, mediaType, media } of calls.flatMap((operation) => returnedBy(document, operation))) {
    if (!flat.name || flat.properties.size < 2) continue;
    const known = found.get(flat.name) ?? { name: shortName(flat), mediaType, media, uses: 0 };
    // A stated example reads better than one that is put together.
    if (!known.media.examples && !known.media.example) known.media = media;
    found.set(flat.name, { ...known, uses: known.uses + 1 });
  }
  const wanted = ` ${stemsOf(title).join(' ')}`;
  const byUse = [...found.values()].sort((a, b) => b.uses - a.uses);
  const isGeneric = ({ name }: ResourceObject) =>
    /response|result|status|list|page|error|empty|operation/i.test(name);
  const chosen =
    byUse.find(({ name }) => wanted.endsWith(` ${stemsOf(name).join(' ')}`)) ??
    byUse.find((one) => one.uses >= Math.max(2, calls.length / 2) && !isGeneric(one));
  return calls.length > 1 ? chosen : undefined;
}

export const objectTitle = ({ name }: ResourceObject, labels: ApiLabels) =>
  formatLabel(labels.objectTitle, { name: nameInWords(name) });

export function objectView(object: ResourceObject, page: PageContext): ObjectView {
  const { document, labels } = page;
  const { name, mediaType, media } = object;
  const id = page.anchor(OBJECT_ANCHOR);
  const [example] = examplesOf(document, mediaType, media, 'response');
  const code = example && exampleCode(example.value, mediaType);
  page.shown.add(JSON.stringify(media.schema));
  return {
    id,
    title: objectTitle(object, labels),
    shape: shapeOf([media.schema], { id, name }, 'response', page),
    sample: code && {
      label: code.isShortened ? labels.shortened : undefined,
      language: code.language,
      lines: page.highlight(code.code, code.language),
    },
  };
}
