// Which schemas a discriminator chooses between, and what its field holds for each.
import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf, isObject, plainText } from '../json.ts';
import { lookUp, nameOf } from '../references.ts';

export interface Variant {
  schema: Json;
  /** What the discriminator holds for it. */
  value?: string;
  /** The other values, if the variant's own `enum` allows several. */
  otherValues?: string[];
}

export const discriminatorOf = ({ discriminator }: JsonObject) =>
  asText(discriminator) ?? asText(asObject(discriminator).propertyName);

export const schemaReference = (target: string) =>
  target.startsWith('#')
    ? target
    : `#/components/schemas/${target.replaceAll('~', '~0').replaceAll('/', '~1')}`;

const targetOf = (document: JsonObject, schema: Json | undefined) =>
  lookUp(document, asText(asObject(schema).$ref) ?? '');

const childrenByDocument = new WeakMap<JsonObject, Map<Json | undefined, string[]>>();

/** The references of the named schemas that extend each schema. */
function childrenIn(document: JsonObject) {
  let children = childrenByDocument.get(document);
  if (children) return children;
  childrenByDocument.set(document, (children = new Map()));
  for (const [name, schema] of entriesOf(asObject(document.components).schemas)) {
    for (const parent of asList(asObject(schema).allOf).map((part) => targetOf(document, part)))
      if (parent) children.set(parent, [...(children.get(parent) ?? []), schemaReference(name)]);
  }
  return children;
}

/** The schemas that a discriminator with no `oneOf` chooses between: those it maps to, and all that descend from it. */
export function subtypesOf(document: JsonObject, parent: JsonObject): Json[] {
  const { mapping, defaultMapping } = asObject(parent.discriminator);
  const children = childrenIn(document);
  const descendants = new Set(children.get(parent));
  for (const reference of descendants)
    for (const child of children.get(lookUp(document, reference)) ?? []) descendants.add(child);
  const mapped = [...entriesOf(mapping).map(([, target]) => target), defaultMapping].flatMap(
    (target) => asText(target) ?? [],
  );
  return [...new Set([...mapped.map(schemaReference), ...descendants])].map(($ref) => ({ $ref }));
}

/** A schema and all that it extends, nearest first. */
function partsOf(document: JsonObject, schema: Json | undefined): JsonObject[] {
  const parts = new Set([asObject(schema)]);
  for (const part of parts)
    for (const next of [targetOf(document, part), ...asList(part.allOf)]) if (isObject(next)) parts.add(next);
  return [...parts];
}

/** The values that the nearest limit on a field allows, and whether that is the parent's, which every variant shares. */
function allowedValues(document: JsonObject, schema: Json, field: string, parent: JsonObject) {
  const shared = partsOf(document, parent);
  const parts = partsOf(document, schema);
  for (const part of [...parts.filter((one) => !shared.includes(one)), ...shared]) {
    const limit = partsOf(document, asObject(part.properties)[field]).find(
      (one) => one.const !== undefined || Array.isArray(one.enum),
    );
    const values = limit?.const === undefined ? asList(limit?.enum) : [limit.const];
    if (limit) return { values: values.map(plainText), isShared: shared.includes(part) };
  }
  return { values: [], isShared: true };
}

/** With no mapping the value is the schema's name, unless the schema itself does not allow that. */
function impliedVariant(document: JsonObject, parent: JsonObject, schema: Json): Variant {
  const reference = asText(asObject(schema).$ref);
  const name = reference && nameOf(reference);
  const own = asObject(targetOf(document, schema) ?? schema);
  const stated = asText(own['x-discriminator-value'] ?? own['x-ms-discriminator-value']);
  const { values, isShared } = allowedValues(document, schema, discriminatorOf(parent) ?? '', parent);
  const alike = values.find((one) => one.toLowerCase() === name?.toLowerCase());
  const allowed = isShared ? [] : values;
  const value = stated ?? alike ?? allowed[0] ?? name;
  return { schema, value, otherValues: allowed.filter((one) => one !== value) };
}

export function variantsOf(document: JsonObject, parent: JsonObject, members: Json[]): Variant[] {
  const mapping = entriesOf(asObject(parent.discriminator).mapping);
  return members.flatMap((schema): Variant[] => {
    const reference = asText(asObject(schema).$ref);
    const mapped = mapping.filter(([, target]) => schemaReference(asText(target) ?? '') === reference);
    return mapped.length > 0
      ? mapped.map(([value]) => ({ schema, value }))
      : [impliedVariant(document, parent, schema)];
  });
}
