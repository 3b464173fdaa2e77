import { slugify, type Json, type JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf } from '../../model/json.ts';
import { flatten, isSentIn } from '../../model/schema/flatten.ts';
import type { Collection } from '../collections/collection.ts';
import { findName, titleFields } from '../collections/names.ts';
import { referencesIn } from '../collections/references.ts';
import {
  exampleIn,
  fieldsOf,
  NO_SHAPE,
  typeOf,
  valueAt,
  withVariants,
  type DataShape,
} from '../collections/shapes.ts';
import { sampleOf, withoutWriteOnly } from './conform.ts';
import { isSecretName } from './data.ts';
import { idIn } from './ids.ts';
import { withNewNames } from './withNewNames.ts';
import { hasExample, seedsOf } from './seeds.ts';
import { isTimeStamp, timeStamps } from './timeStamps.ts';

/** Whether a shape takes fields that it does not name. */
export const isOpen = (document: JsonObject, { schemas }: DataShape) => {
  const variants = withVariants(document, schemas);
  return (
    variants.every(({ properties }) => properties.size === 0) ||
    variants.some(({ keywords }) => keywords.additionalProperties ?? keywords.patternProperties)
  );
};

export function titleOf({ noun }: Collection, value: JsonObject): string | undefined {
  const texts = entriesOf(value).filter(
    ([name, text]) => typeof text === 'string' && text !== '' && !isSecretName(name),
  );
  return asText(value[titleFields([...new Map(texts).keys()], noun)[0] ?? '']);
}

/** The fields that a request may set. */
export const writableFields = (document: JsonObject, request: DataShape) =>
  new Map(
    [...fieldsOf(document, request)].filter(([, { schemas }]) =>
      isSentIn(flatten(document, schemas), 'request'),
    ),
  );

/** Of what was sent, the part that a server keeps: what a client may set and some response shows. */
export function storedFieldsOf(
  document: JsonObject,
  collection: Collection,
  request: DataShape,
  sent: Json | undefined,
): JsonObject {
  const views = [collection.item, ...collection.views];
  const declared = fieldsOf(document, request);
  const writable = writableFields(document, request);
  const isKept = (name: string) =>
    (writable.has(name) || (!declared.has(name) && isOpen(document, request))) &&
    views.some((view) => fieldsOf(document, view).has(name) || isOpen(document, view));
  const kept = Object.fromEntries(entriesOf(sent).filter(([name]) => isKept(name)));
  return asObject(withoutWriteOnly(document, collection.item, withoutWriteOnly(document, request, kept)));
}

/** The values of the writable fields when a request does not set them. A field that is then left out is undefined. */
export function unsetValues(
  document: JsonObject,
  collection: Collection,
  item: DataShape,
  request: DataShape,
): JsonObject {
  const shown = fieldsOf(document, item);
  const variants = withVariants(document, item.schemas);
  const pointers = new Set(referencesIn(document, item, collection).map(({ field }) => field));
  return Object.fromEntries(
    [...writableFields(document, request)].flatMap(([name, field]): [string, Json | undefined][] => {
      const own = shown.get(name);
      if (!own || isTimeStamp(name) || name === collection.idField?.[0]) return [];
      const flat = flatten(document, own.schemas);
      if (!isSentIn(flat, 'response')) return [];
      const fallback = flatten(document, field.schemas).keywords.default ?? flat.keywords.default;
      if (fallback !== undefined) return [[name, fallback]];
      if (flat.nullable) return [[name, null]];
      const type = typeOf(document, own);
      if (type === 'array' || type === 'boolean') return [[name, type === 'array' ? [] : false]];
      // A server chooses these by itself.
      if (pointers.has(name) || flat.keywords.enum || !isSentIn(flat, 'request')) return [];
      if (!variants.some(({ required }) => required.has(name))) return [[name, undefined]];
      return type === 'string' && !flat.keywords.format ? [[name, '']] : [];
    }),
  );
}

/** Where the description has no example, a new item's flags are off, its lists are empty, and its nullable text is `null`. */
function startingValues(document: JsonObject, item: DataShape, example: JsonObject): JsonObject {
  return Object.fromEntries(
    [...fieldsOf(document, item)].flatMap(([name, field]): [string, Json][] => {
      const value = valueAt(example, [name]);
      const { keywords, nullable } = flatten(document, field.schemas);
      if (hasExample(document, field) || keywords.default !== undefined || keywords.enum) return [];
      if (value === true) return [[name, false]];
      if (Array.isArray(value) && !keywords.minItems) return [[name, []]];
      return nullable && value === 'string' ? [[name, null]] : [];
    }),
  );
}

/** Of a shape with variants, the one that has most in common with what was sent. */
function variantFor(document: JsonObject, shape: DataShape, sent: JsonObject): DataShape {
  const [choice] = flatten(document, shape.schemas).choices;
  if (!choice) return shape;
  const score = ({ schema, value }: (typeof choice.variants)[number]) => {
    const { properties } = flatten(document, [schema]);
    const matches = entriesOf(sent).map(([name, part]) => {
      const allowed = flatten(document, properties.get(name) ?? []).keywords.enum;
      if (name === choice.discriminator && part === value) return 100;
      return allowed && !asList(allowed).includes(part) ? -100 : Number(properties.has(name));
    });
    return matches.reduce((sum, each) => sum + each, 0);
  };
  const [best] = choice.variants.toSorted((a, b) => score(b) - score(a));
  return best && best !== choice.variants[0] ? { schemas: [best.schema] } : shape;
}

/** A new item: what was sent, the defaults, and the rest from the example, with the new id and name in place of its own. */
export function newItemValue(
  document: JsonObject,
  collection: Collection,
  request: DataShape,
  sent: JsonObject,
  id: string,
  now: Date,
): JsonObject {
  const item = variantFor(document, collection.item, sent);
  const example =
    item === collection.item
      ? {
          ...seedsOf(document, collection)[0]?.value,
          // This one shows how an item looks when it is new.
          ...asObject(exampleIn(document, collection.creation?.response ?? NO_SHAPE)),
        }
      : asObject(sampleOf(document, item));
  const slugField = findName(fieldsOf(document, item).keys(), ['slug']);
  const slug = slugField && (asText(sent[slugField]) ?? slugify(titleOf(collection, sent) ?? ''));
  const renamed = withNewNames(example, [
    [idIn(collection, example), id],
    [titleOf(collection, example), titleOf(collection, sent)],
    [asText(valueAt(example, [slugField ?? ''])), slug],
  ]);
  return {
    ...renamed,
    ...startingValues(document, item, example),
    ...unsetValues(document, collection, item, request),
    ...(slugField && slug && { [slugField]: slug }),
    ...timeStamps(document, item, example, now, true),
    ...sent,
  };
}
