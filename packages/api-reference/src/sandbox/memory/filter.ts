import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, entriesOf, isExactNumber, isObject, plainText } from '../../model/json.ts';
import { flatten } from '../../model/schema/flatten.ts';
import { findName, singular, splitName } from '../collections/names.ts';
import { fieldsOf, shapeAt, typeOf, valueAt, type DataShape } from '../collections/shapes.ts';

type Test = (own: Json, wanted: Json) => boolean;

const lower = (value: Json) => plainText(value).toLowerCase();

const ISO_DATE = /^\d{4}-\d\d-\d\d/;

/** Orders numbers by size, dates by time and other text by the alphabet. */
export function compare(a: Json, b: Json): number {
  const [first, second] = [plainText(a), plainText(b)];
  const isNumber = (value: Json) => typeof value === 'number' || isExactNumber(value);
  const difference =
    isNumber(a) || isNumber(b)
      ? Number(first) - Number(second)
      : ISO_DATE.test(first) && ISO_DATE.test(second)
        ? Date.parse(first) - Date.parse(second)
        : NaN;
  return Number.isNaN(difference) ? first.localeCompare(second, 'en', { numeric: true }) : difference;
}

const equals: Test = (own, wanted) => plainText(own) === plainText(wanted);
const contains: Test = (own, wanted) => lower(own).includes(lower(wanted));

/** The words that stand before or after a field's name, as in `min_price` and `created_at__gte`. */
const OPERATORS: [RegExp, Test][] = [
  [/^(eq|exact|in|is)$/, equals],
  [/^iexact$/, (own, wanted) => lower(own) === lower(wanted)],
  [/^(i?contains|search|like|query)$/, contains],
  [/^(i?startswith|prefix)$/, (own, wanted) => lower(own).startsWith(lower(wanted))],
  [/^(gt|after)$/, (own, wanted) => compare(own, wanted) > 0],
  [/^(gte|ge|min|since|from)$/, (own, wanted) => compare(own, wanted) >= 0],
  [/^(lt|before)$/, (own, wanted) => compare(own, wanted) < 0],
  [/^(lte|le|max|until|to)$/, (own, wanted) => compare(own, wanted) <= 0],
];

const testNamed = (word = '') => OPERATORS.find(([pattern]) => pattern.test(word))?.[1];

/** The path of the field that some words name: `['owner', 'id']` for `owner_id`, and `['created_at']` for `created`. */
export function fieldNamed(document: JsonObject, item: DataShape, words: string[]): string[] | undefined {
  const fields = fieldsOf(document, item);
  const name = words.join('');
  const own = findName(fields.keys(), [
    name,
    singular(name),
    `${name}s`,
    `${name}at`,
    `${name}id`,
    `is${name}`,
  ]);
  if (own && name) return [own];
  for (let length = 1; length < words.length; length++) {
    const outer = findName(fields.keys(), [words.slice(0, length).join('')]);
    if (!outer) continue;
    const inner = fieldNamed(document, shapeAt(document, item, [outer]), words.slice(length));
    if (inner ?? words.slice(length).join('') === 'id') return [outer, ...(inner ?? [])];
  }
  return undefined;
}

/** A list matches if any item does, and an object if any of its values does. */
function leavesOf(value: Json | undefined): Json[] {
  if (Array.isArray(value)) return value.flatMap(leavesOf);
  if (isObject(value)) return entriesOf(value).flatMap(([, part]) => leavesOf(part));
  return value == null ? [] : [value];
}

export type Filter = (item: JsonObject) => boolean;

/** The filter that a query parameter asks for. It is undefined if the parameter names no field. */
export function filterFor(
  document: JsonObject,
  item: DataShape,
  name: string,
  value: Json,
): Filter | undefined {
  if (isObject(value)) {
    const parts = entriesOf(value).map(([key, part]) => filterFor(document, item, `${name} ${key}`, part));
    return parts.every(Boolean) ? (each) => parts.every((filter) => filter?.(each)) : undefined;
  }
  const words = splitName(name).filter((word, index) => index > 0 || !/^(filters?|where)$/.test(word));
  const readings: [string[], Test | undefined][] = [
    [words, equals],
    [words.slice(0, -1), testNamed(words.at(-1))],
    [words.slice(1), testNamed(words[0])],
  ];
  for (const [fieldWords, test] of readings) {
    const path = test && fieldNamed(document, item, fieldWords);
    if (!test || !path) continue;
    const field = shapeAt(document, item, path);
    const allowed = flatten(document, field.schemas).keywords.enum;
    // As in `state=all`.
    if (typeof value === 'string' && /^(all|any|\*)$/i.test(value) && !asList(allowed).includes(value))
      return () => true;
    // `tags=true` asks whether there are any.
    if (typeof value === 'boolean' && typeOf(document, field) !== 'boolean')
      return (each) => leavesOf(valueAt(each, path)).length > 0 === value;
    const wanted = [value, ...(typeof value === 'string' && test === equals ? value.split(',') : [])].flat();
    const leaves = (each: JsonObject) =>
      leavesOf(valueAt(each, path) ?? (typeof value === 'boolean' ? false : null));
    return (each) => leaves(each).some((own) => wanted.some((one) => test(own, one)));
  }
  if (!/^(q|query|search|searchterm|searchtext|term|keywords?)$/.test(words.join(''))) return undefined;
  return (each) => leavesOf(each).some((own) => typeof own === 'string' && contains(own, value));
}
