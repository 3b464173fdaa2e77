import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asText, plainText } from '../../model/json.ts';
import { flatten } from '../../model/schema/flatten.ts';
import type { Collection } from '../collections/collection.ts';
import { isIdName, singular, splitName } from '../collections/names.ts';
import { lastWord } from '../collections/paths.ts';
import { exampleIn, isNumeric, NO_SHAPE, shapeAt, valueAt, withValueAt } from '../collections/shapes.ts';
import { readJson } from '../../model/readJson.ts';
import { fitsSchemas } from '../validate.ts';
import { isSecretName } from './data.ts';
import { seededRandom, textMatching, type Random } from './random.ts';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const ANY_UUID = '[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}';

/** What one item is called: `ssh key`. */
export const nameOfItem = ({ key }: Collection) => singular(splitName(lastWord(key)).join(' ')) || 'item';

const idShape = (document: JsonObject, { item, idField }: Collection) =>
  idField ? shapeAt(document, item, idField) : NO_SHAPE;

/** An id that is a name, which the client chooses and may change. */
export const isChosenByClient = ({ idField }: Collection) =>
  idField !== undefined && !isIdName(idField.at(-1) ?? '') && idField.at(-1) !== 'number';

export const hasSecretId = ({ idField }: Collection) => isSecretName(idField?.at(-1) ?? '');

/** Ids are kept as text, as they are in a path. This is the id as a body has it. */
export function idAsValue(document: JsonObject, collection: Collection, id: string): Json {
  const isNumber = isNumeric(document, idShape(document, collection));
  return isNumber && /^-?(0|[1-9]\d*)$/.test(id) ? readJson(id) : id;
}

export function idIn({ idField }: Collection, value: Json | undefined): string | undefined {
  return idField && asText(valueAt(value, idField));
}

export function withId(
  document: JsonObject,
  collection: Collection,
  value: JsonObject,
  id: string,
): JsonObject {
  const [first, ...rest] = collection.idField ?? [];
  if (first === undefined) return value;
  return { ...value, [first]: withValueAt(value[first], rest, idAsValue(document, collection, id)) };
}

/** Whether an id may stand in the item and in the item's path. */
function isUsable(document: JsonObject, collection: Collection, id: string): boolean {
  const parameter = collection.idParameter ?? NO_SHAPE;
  const inPath = isNumeric(document, parameter) && /^\d+$/.test(id) ? Number(id) : id;
  return (
    id.trim() !== '' &&
    fitsSchemas(document, idShape(document, collection).schemas, idAsValue(document, collection, id)) &&
    fitsSchemas(document, parameter.schemas, inPath)
  );
}

/** The ids that the description's examples use, so that those examples work. */
export function statedIds(document: JsonObject, collection: Collection): string[] {
  const stated = [
    exampleIn(document, idShape(document, collection)),
    ...collection.listed.map((item) => idIn(collection, item)),
    exampleIn(document, collection.idParameter ?? NO_SHAPE),
  ];
  return [...new Set(stated.flatMap((id) => asText(id) ?? []))].filter((id) =>
    isUsable(document, collection, id),
  );
}

/** Another id that looks like this one: `cus_9s6XKz` keeps `cus_`, and `bug` becomes `bug-2`. */
function idLike(example: string, number: number, random: Random): string | undefined {
  if (/^\d+$/.test(example)) return String(BigInt(example) + BigInt(number - 1));
  if (/^(\d+\.){3}\d+$/.test(example))
    return example.replace(/\d+$/, (last) => String((Number(last) + number - 1) % 256));
  if (UUID.test(example)) return textMatching(ANY_UUID, random);
  if (example.includes('@')) return example.replace('@', `${number}@`);
  const [, prefix = '', tail] =
    /^(.*[_/:-]|[A-Z]{2}(?=[\da-f]{16}))?((?=.*\d)[a-z\d]{6,})$/i.exec(example) ?? [];
  if (!tail) return example.replace(/(\.[a-z]+)?$/, `-${number}$1`);
  const alphabet = /^[\da-f]+$/.test(tail) ? '[0-9a-f]' : /[a-z]/.test(tail) ? '[0-9a-z]' : '[0-9A-Z]';
  return prefix + (textMatching(`${alphabet}{${tail.length}}`, random) ?? '');
}

function* candidates(document: JsonObject, collection: Collection, number: number) {
  const random = seededRandom(`${collection.key} ${number}`);
  const shapes = [idShape(document, collection), collection.idParameter ?? NO_SHAPE];
  const keywords = shapes.map(({ schemas }) => flatten(document, schemas).keywords);
  const [example] = statedIds(document, collection);
  for (const each of keywords) yield* asList(each.enum).map(plainText);
  if (example) yield idLike(example, number, random);
  if (keywords.some(({ format }) => format === 'uuid') || /^[ug]uid$/i.test(collection.idField?.at(-1) ?? ''))
    yield textMatching(ANY_UUID, random);
  const words = nameOfItem(collection).replaceAll(' ', '-');
  yield* [
    `${words}-${number}`,
    String(number),
    `${words}${number}@example.com`,
    `https://example.com/${number}`,
    `192.0.2.${number % 256}`,
  ];
  for (const { pattern, minimum, minLength } of keywords) {
    if (typeof minimum === 'number') yield String(Math.ceil(minimum) + number);
    if (typeof minLength === 'number') yield String(number).padStart(Math.min(minLength, 200), '0');
    for (let attempt = 0; attempt < 8 && typeof pattern === 'string'; attempt++)
      yield textMatching(pattern, random, 12);
  }
}

/** An id for a collection's item of this `number`, counted from 1, that is not among those `taken`. */
export function makeId(
  document: JsonObject,
  collection: Collection,
  number: number,
  taken: Set<string>,
): string {
  // The next few numbers may be taken by examples, or by ids that a client chose.
  for (let next = number; next <= number + taken.size; next++) {
    const first = [...candidates(document, collection, next)].filter((id) => id !== undefined);
    const usable = first.filter((id) => isUsable(document, collection, id));
    const isListed = flatten(document, idShape(document, collection).schemas).keywords.enum;
    const id = isListed ? usable.find((each) => !taken.has(each)) : (usable[0] ?? String(next));
    if (id !== undefined && !taken.has(id)) return id;
  }
  return `${number}-${taken.size}`;
}
