import type { Json, JsonObject } from '@lectern/theme/model';
import { withVariants } from './collections/shapes.ts';
import { readJson } from '../model/readJson.ts';

type Schemas = (Json | undefined)[];

/** The types that a schema or any of its variants allows. */
export const typesOf = (document: JsonObject, schemas: Schemas) =>
  withVariants(document, schemas).flatMap(({ types }) => types);

/** Parameters and form fields arrive as text. Text that is not of the schema's type stays as it is, to be refused. */
export function fromText(document: JsonObject, schemas: Schemas, text: string): Json {
  const types = typesOf(document, schemas);
  const allows = (...names: string[]) => names.some((name) => types.includes(name));
  const isNumeric = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text);
  if (allows('integer', 'number') && isNumeric)
    return /^-?[1-9]\d{15,}$/.test(text) ? readJson(text) : Number(text);
  if (allows('boolean') && /^(true|false)$/.test(text)) return text === 'true';
  if (allows('string') || !allows('object', 'array')) return text;
  try {
    return readJson(text);
  } catch {
    return text;
  }
}

/** The same for a name that may be repeated. With a `separator`, each text may hold several items. */
export function fromTexts(document: JsonObject, schemas: Schemas, texts: string[], separator?: string): Json {
  const list = withVariants(document, schemas).find(({ types }) => types.includes('array'));
  if (!list) return fromText(document, schemas, texts.at(-1) ?? '');
  const parts = separator ? texts.flatMap((text) => text.split(separator)) : texts;
  return parts.map((text) => fromText(document, list.items, text));
}

/** `address[city]` gives `address` and `city`, and `items[0][price]` gives `items` and `0[price]`. */
const BRACKETS = /^([^[\]]+)\[([^[\]]*)\]((?:\[[^[\]]*\]){0,8})$/;

/** The value of a field that was written as `name[key]=text`. */
function fromBrackets(document: JsonObject, schemas: Schemas, fields: [string, string][]): Json {
  const list = withVariants(document, schemas).find(({ types }) => types.includes('array'));
  if (!list) return fromFields(document, { allOf: schemas.map((schema) => schema ?? {}) }, fields);
  const numbered = fields.map(([key, text], index): [string, string] => [key || `-${index}`, text]);
  const items = { additionalProperties: { allOf: list.items } };
  return Object.values(fromFields(document, items, numbered)).map((item) => item ?? null);
}

/** An object from the names and texts of its fields. `separatorFor` says which of them hold joined lists. */
export function fromFields(
  document: JsonObject,
  schema: Json | undefined,
  fields: [string, string][],
  separatorFor?: (name: string) => string | undefined,
): JsonObject {
  const variants = withVariants(document, [schema]);
  const declared = (name: string) =>
    variants.find(({ properties }) => properties.has(name))?.properties.get(name);
  const others = variants.find(({ keywords }) => keywords.additionalProperties)?.keywords
    .additionalProperties;
  const groups = new Map<string, { texts: string[]; inner: [string, string][] }>();
  for (const [key, text] of fields) {
    const [, name = key, first, rest = ''] = (declared(key) ? undefined : BRACKETS.exec(key)) ?? [];
    const group = groups.get(name) ?? { texts: [], inner: [] };
    groups.set(name, group);
    if (first === undefined) group.texts.push(text);
    else group.inner.push([first + rest, text]);
  }
  return Object.fromEntries(
    [...groups].map(([name, { texts, inner }]) => {
      const own = declared(name) ?? [others];
      return [
        name,
        inner.length > 0
          ? fromBrackets(document, own, inner)
          : fromTexts(document, own, texts, separatorFor?.(name)),
      ];
    }),
  );
}
