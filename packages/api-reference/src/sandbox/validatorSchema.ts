import { validate, type Schema as JsonSchema, type ValidationResult } from '@cfworker/json-schema';
import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, entriesOf, isExactNumber, isObject, plainText } from '../model/json.ts';
import { lookUp } from '../model/references.ts';
import { flatten, isSentIn, type Direction } from '../model/schema/flatten.ts';
import { schemaReference, variantsOf, type Variant } from '../model/schema/discriminator.ts';
import { keyPattern, patternKeywords } from './validatorPatterns.ts';

type Converted = JsonSchema | boolean;

export interface ValidatorSchema {
  schema: Converted;
  lookup: Record<string, Converted>;
  /** Validates a value. With `stopsEarly`, the result has only the first errors. */
  check(value: unknown, stopsEarly: boolean): ValidationResult;
}

const PLAIN =
  'type enum const format minimum maximum multipleOf minLength maxLength minItems maxItems uniqueItems minContains maxContains minProperties maxProperties dependentRequired';
const NESTED = 'items contains additionalProperties unevaluatedProperties unevaluatedItems propertyNames';

/**
 * An OpenAPI schema as the JSON Schema 2020-12 that a request or a response has to meet. Nested schemas are converted only when a
 * value reaches them, so neither cycles nor the size of the description matter.
 */
export function validatorSchema(
  document: JsonObject,
  root: Json | undefined,
  direction: Direction,
): ValidatorSchema {
  const lookup: ValidatorSchema['lookup'] = {};
  let count = 0;
  /** The value that is being checked. It is in a new object for each check. */
  let current: { value?: unknown } = {};

  function nested(schema: Json | undefined): Converted {
    if (typeof schema === 'boolean') return schema;
    const $ref = String(count++);
    let result: Converted | undefined;
    Object.defineProperty(lookup, $ref, { get: () => (result ??= convert(schema, [], [])) });
    return { $ref };
  }

  function oneWayFields(schema: JsonObject): string[] {
    const fields = [...flatten(document, [schema]).properties];
    return fields
      .filter(([, schemas]) => !isSentIn(flatten(document, schemas), direction))
      .map(([name]) => name);
  }

  /** These can depend on the keys of the value, so they are written again for each check. */
  function addPatternProperties(schema: JsonSchema, source: Json) {
    const fields = entriesOf(source).map(([pattern, field]) => [pattern, nested(field)] as const);
    const byCheck = new WeakMap<object, Record<string, Converted>>();
    const keys = () => [...new Set(keysIn(current.value))];
    const write = () =>
      Object.fromEntries(fields.map(([pattern, field]) => [keyPattern(pattern, keys), field]));
    Object.defineProperty(schema, 'patternProperties', {
      get: () => byCheck.get(current) ?? byCheck.set(current, write()).get(current),
    });
  }

  /** `trail` holds the schemas that already apply to this value: a variant often extends the parent that lists it. */
  function convert(source: Json | undefined, trail: JsonObject[], inherited: string[]): JsonSchema {
    if (!isObject(source)) return source === false ? { not: {} } : {};
    if (trail.includes(source)) return {};
    // Servers ignore what only they may set, and never return what only a client may.
    const ignored = [...inherited, ...oneWayFields(source)];
    const inPlace = (schema: Json | undefined) => convert(schema, [...trail, source], ignored);
    const schema: JsonSchema = {};

    for (const key of PLAIN.split(' ')) if (key in source) schema[key] = plainValue(source[key]);
    for (const key of NESTED.split(' ')) if (key in source) schema[key] = nested(source[key]);
    for (const key of ['not', 'if', 'then', 'else']) if (key in source) schema[key] = inPlace(source[key]);
    if (source.prefixItems) schema.prefixItems = asList(source.prefixItems).map(nested);

    for (const [exclusive, bound] of [
      ['exclusiveMinimum', 'minimum'],
      ['exclusiveMaximum', 'maximum'],
    ] as const) {
      const value = source[exclusive];
      if (value !== false && value !== undefined)
        Object.assign(schema, { [exclusive]: value === true ? schema[bound] : plainValue(value) });
    }

    schema.required = asList(source.required)
      .map(plainText)
      .filter((name) => !ignored.includes(name));
    schema.properties = mapValues(
      source.properties,
      (field, name) => ignored.includes(name) || nested(field),
    );
    schema.dependentSchemas = mapValues(source.dependentSchemas, inPlace);
    if (source.patternProperties) addPatternProperties(schema, source.patternProperties);

    const parts = asList(source.allOf).map(inPlace);
    if (typeof source.$ref === 'string') parts.push(inPlace(lookUp(document, source.$ref)));
    if (typeof source.pattern === 'string') {
      const keywords = patternKeywords(source.pattern);
      // A schema has only one format.
      if (keywords.format && schema.format) parts.push(keywords);
      else Object.assign(schema, keywords);
    }
    const choice = discriminated(document, source, inPlace);
    if (choice) parts.push(...choice);
    else
      for (const key of ['oneOf', 'anyOf']) if (source[key]) schema[key] = asList(source[key]).map(inPlace);
    if (parts.length > 0) schema.allOf = parts;

    return source.nullable === true ? { if: { type: 'null' }, else: schema } : schema;
  }

  const converted = convert(root, [], []);
  return {
    schema: converted,
    lookup,
    check(value, stopsEarly) {
      current = { value };
      return validate(value, converted, '2020-12', lookup, stopsEarly);
    },
  };
}

/** The keys of the objects in a value, at any depth. */
function keysIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysIn);
  return isObject(value) ? entriesOf(value).flatMap(([key, part]) => [key, ...keysIn(part)]) : [];
}

/** With a discriminator, the value names its variant, however much the variants overlap. */
function discriminated(
  document: JsonObject,
  source: JsonObject,
  convert: (schema: Json) => JsonSchema,
): JsonSchema[] | undefined {
  const { propertyName, mapping, defaultMapping } = asObject(source.discriminator);
  const members = asList(source.oneOf ?? source.anyOf);
  if (typeof propertyName !== 'string' || members.length === 0) return undefined;
  const mapped = entriesOf(mapping).map(([value, target]) => ({
    value,
    schema: { $ref: schemaReference(plainText(target)) },
  }));
  const implied = variantsOf(document, source, members).filter(
    ({ value }) => !mapped.some((one) => one.value === value),
  );
  if (implied.some(({ value }) => value === undefined)) return undefined;
  const variants = [...mapped, ...implied].flatMap(({ schema, value = '', otherValues = [] }: Variant) =>
    [value, ...otherValues].map((name) => ({ name, schema })),
  );
  // A variant's own `const` may be a number or a flag.
  const valuesOf = (name: string) =>
    /^(-?(0|[1-9]\d*)|true|false)$/.test(name) ? [name, JSON.parse(name)] : [name];
  const requiring = (names: string[]) => ({
    required: [propertyName],
    properties: { [propertyName]: { enum: names.flatMap(valuesOf) } },
  });
  const namesAVariant = requiring(variants.map(({ name }) => name));
  return [
    typeof defaultMapping === 'string'
      ? { if: namesAVariant, else: { allOf: [convert({ $ref: schemaReference(defaultMapping) })] } }
      : namesAVariant,
    ...variants.map(({ name, schema }) => ({
      if: { not: requiring([name]) },
      else: { allOf: [convert(schema)] },
    })),
  ];
}

function mapValues<Value>(node: Json | undefined, map: (value: Json | undefined, key: string) => Value) {
  return Object.fromEntries(entriesOf(node).map(([key, value]) => [key, map(value, key)]));
}

/** Requests are read with `JSON.parse`, so limits must be rounded as their values are. */
function plainValue(value: Json = null): Json {
  if (Array.isArray(value)) return value.map(plainValue);
  return isExactNumber(value) ? Number(plainText(value)) : value;
}
