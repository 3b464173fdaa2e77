import type { Json, JsonObject } from '@lectern/theme/model';
import { flatten, type FlatSchema } from '../model/schema/flatten.ts';

type Schemas = (Json | undefined)[];

function withVariants(document: JsonObject, schemas: Schemas): FlatSchema[] {
  const flat = flatten(document, schemas);
  return [
    flat,
    ...flat.choices.flatMap(({ variants }) => variants.map(({ schema }) => flatten(document, [schema]))),
  ];
}

/** The types that a schema or any of its variants allows. */
export const typesOf = (document: JsonObject, schemas: Schemas) =>
  withVariants(document, schemas).flatMap(({ types }) => types);

/** Parameters and form fields arrive as text. Text that is not of the schema's type stays as it is, to be refused. */
export function fromText(document: JsonObject, schemas: Schemas, text: string): Json {
  const types = typesOf(document, schemas);
  const allows = (...names: string[]) => names.some((name) => types.includes(name));
  const isNumeric = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text);
  if (allows('integer', 'number') && isNumeric) return Number(text);
  if (allows('boolean') && /^(true|false)$/.test(text)) return text === 'true';
  if (allows('string') || !allows('object', 'array')) return text;
  try {
    return JSON.parse(text);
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

/** An object from the names and texts of its fields. `separatorFor` says which of them hold joined lists. */
export function fromFields(
  document: JsonObject,
  schema: Json | undefined,
  fields: [string, string][],
  separatorFor?: (name: string) => string | undefined,
): JsonObject {
  const variants = withVariants(document, [schema]);
  return Object.fromEntries(
    fields.map(([name]) => {
      const own = variants.find(({ properties }) => properties.has(name))?.properties.get(name);
      const texts = fields.filter(([key]) => key === name).map(([, text]) => text);
      return [
        name,
        fromTexts(document, own ?? [variants[0]?.keywords.additionalProperties], texts, separatorFor?.(name)),
      ];
    }),
  );
}
