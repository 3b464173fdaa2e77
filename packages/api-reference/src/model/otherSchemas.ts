import type { JsonObject } from '@lectern/theme/model';
import type { PageContext } from './context.ts';
import { asList, asObject, asText, entriesOf } from './json.ts';
import { lookUp, stepsOf } from './references.ts';
import { shapeOf } from './schema/shape.ts';
import type { Field } from './views.ts';
import { walk } from './walk.ts';

/** How many unused schemas the front page lists. */
export const MAX_OTHER_SCHEMAS = 200;

/** The names of the schemas that nothing leads to. One that extends a schema with a discriminator is its variant. */
export function unusedSchemas(document: JsonObject): string[] {
  const used = new Set<string>();
  walk(document, ({ $ref, mapping, defaultMapping }) => {
    for (const target of [$ref, defaultMapping, ...Object.values(asObject(mapping))])
      if (typeof target === 'string') used.add(stepsOf(target)[2] ?? target);
  });
  const isSubtype = ({ allOf }: JsonObject): boolean =>
    asList(allOf).some((part) => asObject(lookUp(document, asText(asObject(part).$ref) ?? '')).discriminator);
  return entriesOf(asObject(document.components).schemas)
    .filter(([name, schema]) => !used.has(name) && !isSubtype(asObject(schema)))
    .map(([name]) => name);
}

/** Unused schemas as rows, since no operation shows them. */
export function otherSchemaFields(names: string[], page: PageContext): Field[] {
  const schemas = asObject(asObject(page.document.components).schemas);
  const properties = Object.fromEntries(
    names.slice(0, MAX_OTHER_SCHEMAS).map((name) => [name, schemas[name]]),
  );
  return shapeOf([{ properties }], { id: 'schemas', name: '' }, 'response', page).fields ?? [];
}
