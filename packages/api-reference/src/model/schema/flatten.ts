import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf, isObject } from '../json.ts';
import { lookUp, nameOf } from '../references.ts';
import { discriminatorOf, subtypesOf, variantsOf, type Variant } from './discriminator.ts';

export interface SchemaChoice {
  kind: 'oneOf' | 'anyOf';
  discriminator?: string;
  variants: Variant[];
}

/** A schema with its `$ref`s and `allOf`s merged, one level deep. What lies below is a list of schemas that all apply. */
export interface FlatSchema {
  name?: string;
  /** Without `null`. */
  types: string[];
  nullable: boolean;
  /** Nothing fits it, as with the schema `false`. */
  isForbidden?: boolean;
  keywords: JsonObject;
  properties: Map<string, Json[]>;
  required: Set<string>;
  items: Json[];
  choices: SchemaChoice[];
  /** The schemas that went into it. */
  sources: Set<JsonObject>;
}

export const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
export const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const STRUCTURE = [
  'properties',
  'items',
  'prefixItems',
  'oneOf',
  'anyOf',
  'additionalProperties',
  'patternProperties',
];

/** The sources that give a schema its fields, items or variants. Two schemas with the same list count as the same. */
export const structureOf = ({ sources }: FlatSchema) =>
  [...sources].filter((source) => STRUCTURE.some((key) => typeof source[key] === 'object'));

// Most schemas are met many times over: in each operation, for its fields and for its example.
const flattened = new WeakMap<JsonObject, Map<Json, FlatSchema>>();

/** Merges schemas that all apply. Those in `skipped` are left out: a variant need not repeat its parent. */
export function flatten(
  document: JsonObject,
  schemas: (Json | undefined)[],
  skipped?: ReadonlySet<JsonObject>,
): FlatSchema {
  const [only] = schemas;
  if (skipped || schemas.length > 1 || !isObject(only)) return merge(document, schemas, skipped);
  const known = flattened.get(document) ?? new Map<Json, FlatSchema>();
  const key = typeof only.$ref === 'string' && Object.keys(only).length === 1 ? only.$ref : only;
  const flat = known.get(key) ?? merge(document, schemas);
  flattened.set(document, known.set(key, flat));
  return flat;
}

function merge(
  document: JsonObject,
  schemas: (Json | undefined)[],
  skipped?: ReadonlySet<JsonObject>,
): FlatSchema {
  const flat: FlatSchema = {
    types: [],
    nullable: false,
    keywords: {},
    properties: new Map(),
    required: new Set(),
    items: [],
    choices: [],
    sources: new Set(),
  };

  function add(schema: Json | undefined, isInherited: boolean, name?: string) {
    if (schema === false || asObject(schema).not === true || isEmpty(asObject(schema).not))
      flat.isForbidden = true;
    if (!isObject(schema) || flat.sources.has(schema) || skipped?.has(schema)) return;
    flat.sources.add(schema);
    if (!isInherited) flat.name ??= name;
    if (typeof schema.$ref === 'string') add(lookUp(document, schema.$ref), isInherited, nameOf(schema.$ref));
    const parts = asList(schema.allOf);
    // A lone `allOf` is how 3.0 puts a description beside a `$ref`.
    const extendsParts = parts.length > 1 || 'properties' in schema || name !== undefined;
    for (const part of parts) add(part, isInherited || extendsParts);

    mergeKeywords(flat, schema, isInherited);
    for (const [key, property] of entriesOf(schema.properties))
      flat.properties.set(key, [...(flat.properties.get(key) ?? []), property]);
    for (const key of asList(schema.required)) flat.required.add(asText(key) ?? '');
    if (isObject(schema.items)) flat.items.push(schema.items);

    const discriminator = discriminatorOf(schema);
    for (const kind of ['oneOf', 'anyOf'] as const)
      addChoice(schema, kind, asList(schema[kind]), discriminator, isInherited);
    if (discriminator && !isInherited && !schema.oneOf && !schema.anyOf) {
      const variants = variantsOf(document, schema, subtypesOf(document, schema));
      if (variants.length > 0) flat.choices.push({ kind: 'oneOf', discriminator, variants });
    }
  }

  function addChoice(
    schema: JsonObject,
    kind: SchemaChoice['kind'],
    members: Json[],
    discriminator: string | undefined,
    isInherited: boolean,
  ) {
    const targets = members.map((member) =>
      asObject(lookUp(document, asText(asObject(member).$ref) ?? '') ?? member),
    );
    // A variant that inherits from the schema which lists it has been chosen already.
    if (targets.some((target) => isInherited && flat.sources.has(target))) return;
    const isNull = (index: number) =>
      targets[index]?.type === 'null' || JSON.stringify(targets[index]?.enum) === '[null]';
    const others = members.filter((_, index) => !isNull(index));
    const constants = targets.filter((_, index) => !isNull(index)).map(valuesOf);
    if (others.length === 1 && !discriminator) add(others[0], isInherited);
    else if (others.length > 1 && constants.every(Boolean) && !targets.some(({ description }) => description))
      flat.keywords.enum = constants.flatMap((values) => values ?? []);
    else if (others.length > 0)
      flat.choices.push({
        kind,
        discriminator,
        variants: discriminator
          ? variantsOf(document, schema, others)
          : others.map((one) => ({ schema: one })),
      });
    if (others.length < members.length) flat.nullable = true;
  }

  for (const schema of schemas) add(schema, false);
  if (asList(flat.keywords.enum).includes(null)) flat.nullable = true;
  if (flat.types.length === 0) flat.types = impliedTypes(flat);
  return flat;
}

const isEmpty = (schema: Json | undefined) => isObject(schema) && Object.keys(schema).length === 0;

const valuesOf = (schema: JsonObject): Json[] | undefined =>
  schema.const !== undefined ? [schema.const] : Array.isArray(schema.enum) ? schema.enum : undefined;

function mergeKeywords(flat: FlatSchema, schema: JsonObject, isInherited: boolean) {
  const before = flat.keywords;
  const merged = (flat.keywords = { ...before, ...schema });
  // The example of one part is not an example of the whole.
  if (isInherited && schema.properties)
    Object.assign(merged, { example: undefined, examples: undefined, title: before.title });
  for (const [keys, stricter] of [
    [LOWER_BOUNDS, Math.max],
    [UPPER_BOUNDS, Math.min],
  ] as const) {
    for (const key of keys) {
      const [a, b] = [before[key], schema[key]];
      if (typeof a === 'number' && typeof b === 'number') merged[key] = stricter(a, b);
    }
  }
  const values = valuesOf(schema);
  if (values)
    merged.enum = values.filter(
      (value) => typeof value === 'object' || !before.enum || asList(before.enum).includes(value),
    );

  const types = [schema.type ?? []].flat().map((type) => asText(type) ?? 'null');
  const named = types.filter((type) => type !== 'null');
  const shared = named.filter((type) => flat.types.includes(type));
  if (types.length > 0) flat.types = shared.length > 0 ? shared : named;
  if (types.includes('null') || schema.nullable === true || schema['x-nullable'] === true)
    flat.nullable = true;
}

function impliedTypes({ properties, items, keywords }: FlatSchema): string[] {
  if (properties.size > 0 || keywords.additionalProperties) return ['object'];
  if (items.length > 0 || keywords.prefixItems) return ['array'];
  const values = asList(keywords.enum).filter((value) => value !== null);
  return [
    ...new Set(
      values.map((value) =>
        Number.isInteger(value) ? 'integer' : Array.isArray(value) ? 'array' : typeof value,
      ),
    ),
  ];
}

export type Direction = 'request' | 'response';

/** A request has no `readOnly` values, and a response has no `writeOnly` ones. */
export const isSentIn = ({ keywords, isForbidden }: FlatSchema, direction: Direction) =>
  !isForbidden && keywords[direction === 'request' ? 'readOnly' : 'writeOnly'] !== true;

export const isFile = ({ keywords, types }: FlatSchema) =>
  keywords.format === 'binary' ||
  types.includes('file') ||
  (keywords.contentMediaType !== undefined &&
    !keywords.contentEncoding &&
    !/json/.test(asText(keywords.contentMediaType) ?? ''));
