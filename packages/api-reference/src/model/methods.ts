import type { JsonObject } from '@lectern/theme/model';
import { entriesOf, isObject } from './json.ts';

/** The keys of a path item that are operations. */
export const methods = [
  'get',
  'post',
  'put',
  'patch',
  'delete',
  'head',
  'options',
  'trace',
  'query',
] as const;

/** A path item's operations in their written order, each with its method in capitals. */
export function operationsOfItem(item: JsonObject): [method: string, definition: JsonObject][] {
  return entriesOf(item)
    .flatMap((entry) => {
      if (entry[0] === 'additionalOperations') return entriesOf(entry[1]);
      return methods.some((known) => known === entry[0]) ? [entry] : [];
    })
    .flatMap(([method, definition]) => (isObject(definition) ? [[method.toUpperCase(), definition]] : []));
}
