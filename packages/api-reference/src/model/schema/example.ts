import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, isObject, plainText } from '../json.ts';
import { discriminatorOf, schemaReference, variantsOf } from './discriminator.ts';
import { flatten, structureOf, isSentIn, type Direction, type FlatSchema } from './flatten.ts';
import { withoutUnsentFields } from './withoutUnsentFields.ts';

const MAX_VALUES = 300;
const DEPTHS = [8, 4, 3, 2];
/** A request with more values than this has only the fields that it needs. */
const MAX_REQUEST_VALUES = 20;
/** How many fields such a request has, if it needs none. */
const FEW_FIELDS = 2;

const BY_FORMAT: Record<string, string> = {
  date: '2025-01-15',
  'date-time': '2025-01-15T09:30:00Z',
  time: '09:30:00Z',
  duration: 'PT1H',
  email: 'user@example.com',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  uri: 'https://example.com',
  url: 'https://example.com',
  uuid: '3fa85f64-5717-4562-b3fc-2c963f66afa6',
  byte: 'ZXhhbXBsZQ==',
};

const numberOr = (value: Json | undefined, fallback: number) =>
  typeof value === 'number' ? value : fallback;

function exampleNumber(
  { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf }: JsonObject,
  isInteger: boolean,
): number {
  const above = numberOr(exclusiveMinimum === true ? minimum : exclusiveMinimum, -Infinity);
  const below = numberOr(exclusiveMaximum === true ? maximum : exclusiveMaximum, Infinity);
  const step = numberOr(multipleOf, 1);
  const low = Math.max(numberOr(minimum, -Infinity), above + step);
  const high = Math.min(numberOr(maximum, Infinity), below - step);
  if (low > high && !isInteger)
    return (Math.max(above, numberOr(minimum, above)) + Math.min(below, numberOr(maximum, below))) / 2;
  const wanted = Math.min(Math.max(1, low), high);
  return isInteger || multipleOf ? Math.ceil(wanted / step) * step : wanted;
}

function exampleText({ format, minLength, maxLength }: JsonObject): string {
  const known = Object.entries(BY_FORMAT).find(([name]) => name === format)?.[1];
  return (
    known ??
    'string'.padEnd(Math.min(numberOr(minLength, 0), 256), 'x').slice(0, numberOr(maxLength, Infinity))
  );
}

/** The example that a schema gives for itself. */
export function statedExample({ keywords }: FlatSchema): Json | undefined {
  return keywords.example !== undefined ? keywords.example : asList(keywords.examples)[0];
}

/** An object with its discriminator set. If it already has that value as a number or a boolean, the type is kept. */
function withDiscriminator(value: Json | undefined, field: string | undefined, name: string | undefined) {
  if (!field || !name || plainText(asObject(value)[field] ?? '') === name) return value;
  return { ...asObject(value), [field]: name };
}

/** What a schema that inherits a discriminator holds in it. */
function inheritedName(document: JsonObject, { name, sources, choices }: FlatSchema) {
  const parent = [...sources].find((source) => discriminatorOf(source));
  if (!parent || !name || choices.length > 0) return undefined;
  const [variant] = variantsOf(document, parent, [{ $ref: schemaReference(name) }]);
  return { field: discriminatorOf(parent), value: variant?.value };
}

const isScalar = ({ types: [type] }: FlatSchema) =>
  type !== undefined && type !== 'object' && type !== 'array';

/** The fields of an object in a large request. Some are left even if none is required, since `{}` shows nothing. */
function essentialFields<Field extends { property: FlatSchema; isRequired: boolean }>(
  fields: Field[],
  isTop: boolean,
) {
  const needed = fields.filter(
    ({ property, isRequired }) => isRequired || statedExample(property) !== undefined,
  );
  if (fields.some(({ isRequired }) => isRequired) || (needed.length > 0 && !isTop)) return needed;
  const spare = fields
    .filter((field) => !needed.includes(field) && isScalar(field.property))
    .slice(0, FEW_FIELDS);
  const kept = fields.filter((field) => needed.includes(field) || spare.includes(field));
  return kept.length > 0 ? kept : fields.slice(0, 1);
}

/** A value for a schema: its own example, or one put together from those of its fields. Cycles are cut short. */
export function exampleOf(document: JsonObject, schema: Json | undefined, direction: Direction): Json {
  let values = 0;
  let limit = MAX_VALUES;
  let isLean = false;

  function build(flat: FlatSchema, depth: number, above: JsonObject[]): Json | undefined {
    const { keywords, types, properties, choices } = flat;
    values++;
    const stated = statedExample(flat);
    if (stated !== undefined) return withoutUnsentFields(document, stated, flat, direction);
    const given = keywords.default ?? asList(keywords.enum).find((value) => value !== null);
    if (given !== undefined) return given;

    const structure = structureOf(flat);
    if (structure.length > 0 && (depth === 0 || structure.every((source) => above.includes(source))))
      return undefined;
    const below = (next: FlatSchema) =>
      values > limit && depth > 1 ? undefined : build(next, depth - 1, [...above, ...structure]);
    const chosen = choices.map(({ discriminator, variants: [first] }) => {
      const variant = flatten(document, [first?.schema], flat.sources);
      const value = build(variant, depth, [...above, ...structure]);
      return { required: variant.required, value: withDiscriminator(value, discriminator, first?.value) };
    });

    if (types[0] === 'object' || chosen.some(({ value }) => isObject(value))) {
      // A field that only another variant requires would make the example fit two of them.
      const ofOthers = choices.flatMap(({ variants }) =>
        variants.slice(1).flatMap((other) => [...flatten(document, [other.schema], flat.sources).required]),
      );
      const object: JsonObject = Object.create(null);
      const fields = [...properties]
        .map(([name, schemas]) => ({
          name,
          property: flatten(document, schemas),
          isRequired: flat.required.has(name) || chosen.some(({ required }) => required.has(name)),
        }))
        .filter(
          ({ name, property, isRequired }) =>
            isSentIn(property, direction) &&
            (isRequired || !(property.keywords.deprecated || ofOthers.includes(name))),
        );
      for (const { name, property, isRequired } of isLean
        ? essentialFields(fields, above.length === 0)
        : fields) {
        const value = below(property);
        if (value !== undefined) object[name] = value;
        else if (isRequired)
          object[name] = property.nullable ? null : property.types[0] === 'array' ? [] : {};
      }
      if (
        properties.size === 0 &&
        isObject(keywords.additionalProperties) &&
        Object.keys(keywords.additionalProperties).length > 0
      )
        object.key = below(flatten(document, [keywords.additionalProperties]));
      const whole = chosen.reduce<JsonObject>((all, { value }) => ({ ...all, ...asObject(value) }), {
        ...object,
      });
      const inherited = inheritedName(document, flat);
      return withDiscriminator(whole, inherited?.field, inherited?.value);
    }
    if (chosen[0]) return chosen[0].value;
    if (types[0] === 'array') {
      const count = Math.min(Math.max(numberOr(keywords.minItems, 1), 1), 5);
      const items = keywords.prefixItems
        ? asList(keywords.prefixItems).map((item) => [item])
        : Array.from({ length: flat.items.length > 0 ? count : 0 }, () => flat.items);
      return items.map((item) => below(flatten(document, item))).filter((item) => item !== undefined);
    }
    if (types[0] === 'integer' || types[0] === 'number')
      return exampleNumber(keywords, types[0] === 'integer');
    if (types[0] === 'boolean') return true;
    return types[0] === 'string' || asText(keywords.format) ? exampleText(keywords) : null;
  }

  const flat = flatten(document, [schema]);
  if (direction === 'request') {
    limit = MAX_REQUEST_VALUES;
    const example = build(flat, Math.max(...DEPTHS), []);
    if (values <= limit) return example ?? null;
    // Hundreds of made-up values hide the few that matter, and many of them exclude each other.
    [limit, isLean] = [MAX_VALUES, true];
  }
  // A shallow example that is whole reads better than a deep one that stops halfway.
  for (const depth of DEPTHS) {
    values = 0;
    const example = build(flat, depth, []);
    if (values <= MAX_VALUES) return example ?? null;
  }
  return build(flat, 1, []) ?? null;
}
