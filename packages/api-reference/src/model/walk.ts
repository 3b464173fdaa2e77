import type { Json, JsonObject } from '@lectern/theme/model';
import { isObject } from './json.ts';

/** The keys and indexes that lead to a value. */
export type Path = (string | number)[];

/** These hold objects by names that the author chose, so a `default` or an `example` in one is no keyword. */
const MAPS = new Set(
  `$defs additionalOperations callbacks content definitions dependentSchemas encoding examples headers links mediaTypes
  parameters pathItems paths patternProperties properties requestBodies responses schemas securityDefinitions
  securitySchemes variables webhooks x-webhooks`.split(/\s+/),
);
/** These hold the author's data, which may look like anything. */
const DATA = new Set('const dataValue default enum example mapping scopes security value'.split(' '));

/** Whether a key of an OpenAPI object holds data and not more of the description. */
const holdsData = (key: string, value: Json | undefined, isSwagger: boolean) =>
  DATA.has(key) ||
  (key === 'examples' && (isSwagger || Array.isArray(value))) ||
  (key.startsWith('x-') && !MAPS.has(key));

/**
 * Visits each object of a description, parents first, and stays out of examples and other data. `within` is the key
 * that the object, or its list or map, stands under. The `path` is reused, so copy it to keep it.
 */
export function walk(
  document: JsonObject,
  visit: (object: JsonObject, within: string, path: Path) => void,
): void {
  const isSwagger = document.swagger !== undefined;
  const path: Path = [];

  function enter(value: Json | undefined, within: string, isMap: boolean) {
    if (typeof value !== 'object' || value === null) return;
    const isNode = isObject(value) && !isMap;
    if (isNode) visit(value, within, path);
    for (const [key, item] of Object.entries(value)) {
      if (isNode && (within === 'links' || holdsData(key, item, isSwagger))) continue;
      path.push(key);
      enter(item, isNode ? key : within, isNode && MAPS.has(key));
      path.pop();
    }
  }
  enter(document, '', false);
}
