import { slugify, type Json, type JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText } from '../../model/json.ts';
import { flatten } from '../../model/schema/flatten.ts';
import type { Collection } from '../collections/collection.ts';
import { findName, titleFields } from '../collections/names.ts';
import { referencesIn } from '../collections/references.ts';
import { exampleIn, fieldsOf, typeOf, type DataShape } from '../collections/shapes.ts';
import { fitsSchemas } from '../validate.ts';
import { conform, sampleOf } from './conform.ts';
import type { Item } from './data.ts';
import { idAsValue, idIn, makeId, nameOfItem, statedIds, withId } from './ids.ts';
import { withNewNames } from './withNewNames.ts';
import { createdAt, timeStamps } from './timeStamps.ts';

const MIN_SEEDS = 3;
const MAX_SEEDS = 6;
const DAY = 86_400_000;
const FIRST_DAY = Date.UTC(2025, 0, 15, 9, 30);

function seedIds(document: JsonObject, collection: Collection): string[] {
  if (collection.isSingle) return [''];
  const ids = new Set(statedIds(document, collection).slice(0, MAX_SEEDS));
  const count = Math.min(Math.max(MIN_SEEDS, collection.listed.length), MAX_SEEDS);
  while (ids.size < count) ids.add(makeId(document, collection, ids.size + 1, ids));
  return [...ids];
}

/** `My site 2`, `my-site-2`, `example-2.org` or `ada2@example.com`. */
function numberedName(text: string, number: number): string {
  if (text.includes('@')) return text.replace('@', `${number}@`);
  return /^[a-z\d._-]+$/.test(text) ? text.replace(/(\.[a-z]+)?$/, `-${number}$1`) : `${text} ${number}`;
}

/** The fields in which a copy of an example differs from it, so that a reader can tell the items apart and filter them. */
function differences(
  document: JsonObject,
  collection: Collection,
  example: JsonObject,
  index: number,
  isCopy: boolean,
) {
  const fields = fieldsOf(document, collection.item);
  const changes: JsonObject = {};
  function change(name: string, ...values: (Json | undefined)[]) {
    const value = values.find(
      (each) => each !== undefined && fitsSchemas(document, fields.get(name)?.schemas ?? [], each),
    );
    if (value !== undefined) changes[name] = value;
  }
  for (const name of titleFields([...fields.keys()], collection.noun)) {
    const text = example[name];
    const title = `${nameOfItem(collection).replace(/^./, (first) => first.toUpperCase())} ${index + 1}`;
    if (text === 'string' && /mail/i.test(name)) change(name, `user${index + 1}@example.com`);
    else if (text === 'string')
      change(name, /slug|login|user/i.test(name) ? undefined : title, slugify(title));
    else if (typeof text === 'string' && isCopy)
      change(name, numberedName(text, index + 1), `${text}${index + 1}`);
  }
  const state = findName(fields.keys(), ['status', 'state']);
  const states = asList(flatten(document, fields.get(state ?? '')?.schemas ?? []).keywords.enum);
  if (state && isCopy && index % 2 === 0)
    change(
      state,
      states.find((each) => each !== null && each !== example[state]),
    );
  const created = createdAt(example);
  if (!isCopy && created) return changes;
  const time = new Date((created ?? FIRST_DAY) - index * DAY);
  return { ...changes, ...timeStamps(document, collection.item, example, time, true) };
}

/** A reference with no example of its own points at the first item of its collection. */
function references(document: JsonObject, collection: Collection): JsonObject {
  const fields = fieldsOf(document, collection.item);
  return Object.fromEntries(
    referencesIn(document, collection.item, collection).flatMap(({ field, target }) => {
      const shape = fields.get(field);
      if (!shape || exampleIn(document, shape) !== undefined) return [];
      return [[field, idAsValue(document, target, seedIds(document, target)[0] ?? '')]];
    }),
  );
}

/** Whether the description gives an example for a value, or for any field of it. */
export const hasExample = (document: JsonObject, shape: DataShape) =>
  [shape, ...fieldsOf(document, shape).values()].some((each) => exampleIn(document, each) !== undefined);

/** A nested object that may be `null`, and would be made up throughout, is `null`. */
function emptyParts(document: JsonObject, item: DataShape): JsonObject {
  const parts = [...fieldsOf(document, item)].filter(
    ([, field]) =>
      flatten(document, field.schemas).nullable &&
      typeOf(document, field) === 'object' &&
      !hasExample(document, field),
  );
  return Object.fromEntries(parts.map(([name]) => [name, null]));
}

function makeSeeds(document: JsonObject, collection: Collection): Item[] {
  const template = {
    ...asObject(sampleOf(document, collection.item)),
    ...emptyParts(document, collection.item),
    ...references(document, collection),
  };
  const listed = collection.listed.map(asObject);
  const slug = findName(Object.keys(template), ['slug']) ?? '';
  return seedIds(document, collection).map((id, index) => {
    const own = collection.idField ? listed.find((item) => idIn(collection, item) === id) : listed[index];
    const example = index === 0 ? { ...own, ...template } : { ...template, ...own };
    const changes = differences(document, collection, example, index, index > 0 && !own);
    const renamed = withNewNames(example, [
      [idIn(collection, template), id],
      [asText(template[slug]), asText(changes[slug] ?? example[slug])],
    ]);
    const kept = index > 0 ? own : undefined;
    const value = withId(document, collection, { ...renamed, ...kept, ...changes }, id);
    return { id, value: asObject(conform(document, collection.item.schemas, value, template)) };
  });
}

const made = new WeakMap<Collection, Item[]>();

/** The items with which a collection starts: those of its examples, and copies of them that differ. */
export function seedsOf(document: JsonObject, collection: Collection): Item[] {
  const seeds = made.get(collection) ?? makeSeeds(document, collection);
  made.set(collection, seeds);
  return seeds;
}
