import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, entriesOf, isExactNumber, isObject } from '../../model/json.ts';
import { statedExample } from '../../model/schema/example.ts';
import { flatten, type FlatSchema } from '../../model/schema/flatten.ts';

/** What a description says of a value. Many give only a schema, and some only an example. */
export interface DataShape {
  /** They all apply. */
  schemas: (Json | undefined)[];
  example?: Json;
}

export const NO_SHAPE: DataShape = { schemas: [] };

/** The schema, and then each of its variants. */
export function withVariants(document: JsonObject, schemas: DataShape['schemas']): FlatSchema[] {
  const flat = flatten(document, schemas);
  return [
    flat,
    ...flat.choices.flatMap(({ variants }) => variants.map(({ schema }) => flatten(document, [schema]))),
  ];
}

export const exampleIn = (document: JsonObject, { schemas, example }: DataShape) =>
  example === undefined ? statedExample(flatten(document, schemas)) : example;

function typeOfValue(value: Json | undefined): string | undefined {
  if (value == null) return undefined;
  if (Number.isInteger(value) || isExactNumber(value)) return 'integer';
  return Array.isArray(value) ? 'array' : typeof value;
}

export const typeOf = (document: JsonObject, shape: DataShape) =>
  withVariants(document, shape.schemas).flatMap(({ types }) => types)[0] ??
  typeOfValue(exampleIn(document, shape));

export const isNumeric = (document: JsonObject, shape: DataShape) =>
  /integer|number/.test(typeOf(document, shape) ?? '');

const knownFields = new WeakMap<DataShape, Map<string, DataShape>>();

/** The fields of an object, in any of its variants or in its example. */
export function fieldsOf(document: JsonObject, shape: DataShape): Map<string, DataShape> {
  const known = knownFields.get(shape);
  if (known) return known;
  const example = new Map(entriesOf(exampleIn(document, shape)));
  const fields = new Map<string, DataShape>();
  for (const { properties } of withVariants(document, shape.schemas))
    for (const [name, schemas] of properties)
      if (!fields.has(name)) fields.set(name, { schemas, example: example.get(name) });
  for (const [name, value] of example)
    if (!fields.has(name)) fields.set(name, { schemas: [], example: value });
  knownFields.set(shape, fields);
  return fields;
}

export const itemsOf = (document: JsonObject, shape: DataShape): DataShape => ({
  schemas: withVariants(document, shape.schemas).find(({ items }) => items.length > 0)?.items ?? [],
  example: asList(exampleIn(document, shape))[0],
});

export const shapeAt = (document: JsonObject, shape: DataShape, path: string[]) =>
  path.reduce((outer, name) => fieldsOf(document, outer).get(name) ?? NO_SHAPE, shape);

export const valueAt = (value: Json | undefined, path: string[]) =>
  path.reduce(
    (outer, name) => (isObject(outer) && Object.hasOwn(outer, name) ? outer[name] : undefined),
    value,
  );

/** A copy with one part replaced. */
export function withValueAt(value: Json | undefined, [name, ...rest]: string[], part: Json): Json {
  if (name === undefined) return part;
  return { ...asObject(value), [name]: withValueAt(valueAt(value, [name]), rest, part) };
}
