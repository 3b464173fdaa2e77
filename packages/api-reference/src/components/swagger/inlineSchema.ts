import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, entriesOf, isExactNumber, isObject, plainText } from '../../model/json.ts';
import {
  flatten,
  isFile,
  structureOf,
  isSentIn,
  type Direction,
  type FlatSchema,
} from '../../model/schema/flatten.ts';

/** The most schemas that one tree may hold. Each of the depths is tried until the tree fits. */
const BUDGET = 1000;
const DEPTHS = [8, 4, 3, 2];

const SHOWN =
  /^(title|description|format|enum|default|pattern|deprecated|uniqueItems|multipleOf|xml|(min|max|exclusive)\w+)$/;

/** A number that JavaScript would round is shown as text. */
const showable = (value: Json): Json =>
  Array.isArray(value) ? value.map(showable) : isExactNumber(value) ? plainText(value) : value;

function ownKeywords(flat: FlatSchema): JsonObject {
  const { types, nullable, keywords } = flat;
  const shown = entriesOf(keywords).filter(([key]) => SHOWN.test(key));
  const schema: JsonObject = Object.fromEntries(shown.map(([key, value]) => [key, showable(value)]));
  const allTypes = nullable && types.length > 0 ? [...types, 'null'] : types;
  if (allTypes.length > 0) schema.type = allTypes.length > 1 ? allTypes : allTypes[0];
  return isFile(flat) ? { ...schema, type: 'string', format: 'binary' } : schema;
}

/** Schemas as one finite tree in OpenAPI 3.1's terms, without references. A cycle ends in the name of its schema. */
export function inlineSchema(document: JsonObject, root: Json | undefined, direction: Direction): JsonObject {
  let left = 0;

  function inline(flat: FlatSchema, depth: number, above: JsonObject[]): JsonObject {
    if (left-- < 0) return {};
    const schema = ownKeywords(flat);
    const structure = structureOf(flat);
    if (structure.length === 0) return schema;
    if (depth === 0 || structure.every((source) => above.includes(source)))
      return flat.name ? { ...schema, format: flat.name } : schema;

    const below = (child: FlatSchema) => inline(child, depth - 1, [...above, ...structure]);
    const fields = [...flat.properties]
      .map(([name, schemas]) => [name, flatten(document, schemas)] as const)
      .filter(([, field]) => isSentIn(field, direction));
    if (fields.length > 0) {
      schema.properties = Object.fromEntries(fields.map(([name, field]) => [name, below(field)]));
      schema.required = fields.map(([name]) => name).filter((name) => flat.required.has(name));
    }
    const { additionalProperties, prefixItems } = flat.keywords;
    if (flat.items.length > 0) schema.items = below(flatten(document, flat.items));
    if (prefixItems) schema.prefixItems = asList(prefixItems).map((item) => below(flatten(document, [item])));
    if (isObject(additionalProperties))
      schema.additionalProperties = below(flatten(document, [additionalProperties]));
    for (const { kind, variants } of flat.choices)
      schema[kind] = variants.map((variant) => {
        const own = flatten(document, [variant.schema], flat.sources);
        const title = variant.value ?? own.name;
        return { ...(title && { title }), ...below(own) };
      });
    return schema;
  }

  const flat = flatten(document, [root]);
  for (const depth of DEPTHS) {
    left = BUDGET;
    const schema = inline(flat, depth, []);
    if (left >= 0) return schema;
  }
  left = Infinity;
  return inline(flat, 1, []);
}
