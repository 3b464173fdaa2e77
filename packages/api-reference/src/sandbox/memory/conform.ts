import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf, isObject, plainText } from '../../model/json.ts';
import { exampleOf, statedExample } from '../../model/schema/example.ts';
import { flatten, isSentIn, type Direction, type FlatSchema } from '../../model/schema/flatten.ts';
import { exampleIn, fieldsOf, itemsOf, valueAt, type DataShape } from '../collections/shapes.ts';
import { fitsSchemas } from '../validate.ts';
import { seededRandom, textMatching } from './random.ts';

type Schemas = DataShape['schemas'];

/** Variants within variants multiply, so the search for a fitting value has a limit. */
const MAX_CHECKS = 4000;
const MAX_DEPTH = 12;

const LIMITS = /^(format|multipleOf|(min|max|exclusive)\w+)$/;
/** Values to try for the formats that the validator checks and `exampleOf` does not know. */
const OTHER_FORMATS = ['https://example.com', 'example', '/example'];

/** A shape's own example, or one put together from its schema. */
export const sampleOf = (document: JsonObject, shape: DataShape): Json =>
  exampleIn(document, shape) ??
  exampleOf(
    document,
    shape.schemas.length === 1 ? shape.schemas[0] : { allOf: shape.schemas.map((schema) => schema ?? {}) },
    'response',
  );

/** Without the fields that only a request may hold, at any depth. */
export function withoutWriteOnly(document: JsonObject, { schemas }: DataShape, value: Json): Json {
  if (typeof value !== 'object' || value === null || schemas.length === 0) return value;
  if (Array.isArray(value)) {
    const items = itemsOf(document, { schemas });
    return value.map((item) => withoutWriteOnly(document, items, item));
  }
  const fields = fieldsOf(document, { schemas });
  return Object.fromEntries(
    entriesOf(value).flatMap(([name, part]) => {
      const field = fields.get(name);
      if (!field) return [[name, part]];
      return isSentIn(flatten(document, field.schemas), 'response')
        ? [[name, withoutWriteOnly(document, field, part)]]
        : [];
    }),
  );
}

function* plainValues(document: JsonObject, flat: FlatSchema): Generator<Json | undefined> {
  const { keywords, types } = flat;
  yield statedExample(flat);
  yield keywords.default;
  yield* asList(keywords.enum);
  const limits = Object.fromEntries(entriesOf(keywords).filter(([key]) => LIMITS.test(key)));
  for (const type of types) if (type !== 'object') yield exampleOf(document, { ...limits, type }, 'response');
  const pattern = asText(keywords.pattern);
  if (pattern) {
    const random = seededRandom(pattern);
    const least = Math.min(Number(keywords.minLength ?? 0), 200);
    for (let attempt = 0; attempt < 12; attempt++)
      yield textMatching(pattern, random, least * 2 + attempt + 1);
  }
  if (keywords.format) yield* OTHER_FORMATS;
  yield null;
}

/**
 * A value that fits a schema and differs from `value` as little as possible. A part that does not fit is
 * left out or, where it is required, taken from `example` or made up. If nothing fits, the value stays as it is.
 */
export function conform(
  document: JsonObject,
  root: Schemas,
  value: Json,
  example?: Json,
  direction: Direction = 'response',
): Json {
  let checks = 0;

  function repairObject(flat: FlatSchema, object: JsonObject, stated: Json | undefined, depth: number) {
    const { properties, required, keywords } = flat;
    const others = keywords.patternProperties ? undefined : keywords.additionalProperties;
    const names = new Set([...entriesOf(object).map(([name]) => name), ...required]);
    return Object.fromEntries(
      [...names].flatMap((name) => {
        const schemas = properties.get(name) ?? [others];
        const given = valueAt(object, [name]);
        if (!isSentIn(flatten(document, schemas), direction)) return [];
        const part = required.has(name)
          ? (find(schemas, given, valueAt(stated, [name]), depth + 1, true) ?? given ?? null)
          : find(schemas, given, valueAt(stated, [name]), depth + 1, false);
        return part === undefined ? [] : [[name, part]];
      }),
    );
  }

  function repairList(
    { items, keywords }: FlatSchema,
    list: Json[],
    stated: Json | undefined,
    depth: number,
  ) {
    const least = Math.min(Number(keywords.minItems ?? 0), 20);
    return Array.from({ length: Math.max(list.length, least) }, (_, index) =>
      find(items, list[index], asList(stated)[0], depth + 1, index < least),
    )
      .filter((item) => item !== undefined)
      .slice(0, Number(keywords.maxItems ?? Infinity));
  }

  /** The schema as it is, and then with each of its variants chosen. */
  function* readings(schemas: Schemas, depth = 0): Generator<FlatSchema> {
    const flat = flatten(document, schemas);
    const variants = flat.choices[depth]?.variants ?? [];
    if (depth > 0 || variants.length === 0) yield flat;
    for (const { schema, value: tag } of depth < 2 ? variants : []) {
      const name = flat.choices[depth]?.discriminator;
      const tagged = name && tag ? [{ required: [name], properties: { [name]: { enum: [tag] } } }] : [];
      yield* readings([...schemas, schema, ...tagged], depth + 1);
    }
  }

  function* candidates(
    schemas: Schemas,
    given: Json | undefined,
    stated: Json | undefined,
    depth: number,
    isNeeded: boolean,
  ) {
    yield given;
    if (typeof given === 'number' || typeof given === 'boolean') yield plainText(given);
    if (typeof given === 'string' && /^-?\d{1,15}(\.\d+)?$/.test(given)) yield Number(given);
    if (typeof given === 'object' && given !== null)
      for (const flat of readings(schemas)) {
        if (isObject(given)) yield repairObject(flat, given, stated, depth);
        else yield repairList(flat, given, stated, depth);
      }
    if (!isNeeded) return;
    yield stated;
    for (const flat of readings(schemas)) yield* plainValues(document, flat);
    for (const flat of readings(schemas)) {
      if (flat.types.includes('array')) yield repairList(flat, [], stated, depth);
      else yield repairObject(flat, asObject(stated), undefined, depth);
    }
  }

  function find(
    schemas: Schemas,
    given: Json | undefined,
    stated: Json | undefined,
    depth: number,
    isNeeded: boolean,
  ): Json | undefined {
    if (depth > MAX_DEPTH || checks > MAX_CHECKS) return given;
    for (const candidate of candidates(schemas, given, stated, depth, isNeeded)) {
      if (candidate !== undefined && fitsSchemas(document, schemas, candidate, direction)) return candidate;
      if (candidate !== undefined && ++checks > MAX_CHECKS) break;
    }
    return undefined;
  }

  return find(root, value, example, 0, false) ?? find(root, undefined, example, 0, !isObject(value)) ?? value;
}
