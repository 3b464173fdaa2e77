import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, entriesOf, isObject } from '../json.ts';
import { flatten, isSentIn, type Direction, type FlatSchema } from './flatten.ts';

const MAX_ALTERNATIVES = 50;

/** The ways to read a value of a schema. Each is the schema with a variant of it, and with a variant of that. */
function readingsOf(document: JsonObject, flat: FlatSchema, depth = 0): FlatSchema[][] {
  const variants = depth < 2 ? flat.choices.flatMap((choice) => choice.variants) : [];
  if (variants.length === 0) return [[flat]];
  return variants
    .flatMap(({ schema }) => readingsOf(document, flatten(document, [schema]), depth + 1))
    .map((reading) => [flat, ...reading]);
}

/** A stated example without the fields, at any depth, that are not sent in a direction. */
export function withoutUnsentFields(
  document: JsonObject,
  example: Json,
  schema: FlatSchema,
  direction: Direction,
): Json {
  function keep(value: Json, alternatives: FlatSchema[]): Json {
    if (typeof value !== 'object' || value === null || alternatives.length === 0) return value;
    const readings = alternatives.flatMap((flat) => readingsOf(document, flat));
    const below = (pick: (flat: FlatSchema) => Json[]) => {
      const lists = readings.map((reading) => reading.flatMap(pick)).filter(({ length }) => length > 0);
      return [...new Set(lists.slice(0, MAX_ALTERNATIVES).map((schemas) => flatten(document, schemas)))];
    };
    if (Array.isArray(value))
      return value.map((item, index) =>
        keep(
          item,
          below(({ keywords, items }) => {
            const prefix = asList(keywords.prefixItems)[index];
            return prefix === undefined ? items : [prefix];
          }),
        ),
      );
    const fields = entriesOf(value).flatMap(([name, field]) => {
      const schemas = below(
        ({ properties, keywords: { additionalProperties: others } }) =>
          properties.get(name) ?? (isObject(others) ? [others] : []),
      );
      // The example may be of any variant, so the field stays if one variant sends it.
      const isLeftOut = schemas.length > 0 && !schemas.some((flat) => isSentIn(flat, direction));
      return isLeftOut ? [] : [[name, keep(field, schemas)]];
    });
    return Object.fromEntries(fields);
  }
  return keep(example, [schema]);
}
