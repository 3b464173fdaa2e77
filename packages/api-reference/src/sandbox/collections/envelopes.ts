import type { JsonObject } from '@lectern/theme/model';
import { findName, nounOf } from './names.ts';
import { fieldsOf, itemsOf, typeOf, type DataShape } from './shapes.ts';

/** Where a body holds its item, or its list of items: `['data']` in `{ "data": [...] }`. */
export interface ItemLocation {
  path: string[];
  item: DataShape;
}

const ITEM_WRAPPERS = /^(data|result|item|response|payload|resource|record|entity|value)$/i;
const LIST_WRAPPERS =
  /^(results?|items|data|values?|records|entries|content|elements|objects|list|rows|resources|collection|response|_embedded|hydra:member)$/i;
const SIDE_LISTS = /^_?(links|errors|warnings|messages|included)$/i;

/** An envelope has a few fields about the response. Anything with more is an item. */
const MAX_ENVELOPE_FIELDS = 6;

const hasId = (fields: Map<string, DataShape>) =>
  findName(fields.keys(), ['id', 'uuid', 'gid', 'sid']) !== undefined;

const isRecord = (document: JsonObject, shape: DataShape) => fieldsOf(document, shape).size > 0;

/** `own` are the names of an item's fields that hold objects, where they are known. None of those is a wrapper. */
export function findItem(
  document: JsonObject,
  shape: DataShape,
  noun: string,
  own?: Set<string>,
): ItemLocation | undefined {
  if (typeOf(document, shape) === 'array') return undefined;
  const fields = fieldsOf(document, shape);
  const isWrapper = (name: string) =>
    !own?.has(name) &&
    (nounOf(name) === noun ||
      fields.size === 1 ||
      (ITEM_WRAPPERS.test(name) && fields.size <= MAX_ENVELOPE_FIELDS));
  const wrapper = hasId(fields)
    ? undefined
    : [...fields].find(([name, field]) => isWrapper(name) && isRecord(document, field));
  if (!wrapper) return fields.size > 0 ? { path: [], item: shape } : undefined;
  const [name, item] = wrapper;
  const inner =
    nounOf(name) === noun || hasId(fieldsOf(document, item))
      ? undefined
      : [...fieldsOf(document, item)].find(
          ([key, field]) => nounOf(key) === noun && isRecord(document, field),
        );
  return inner ? { path: [name, inner[0]], item: inner[1] } : { path: [name], item };
}

/** With `isExpected`, the paths already show a collection, so the list may have any name. */
export function findList(
  document: JsonObject,
  shape: DataShape,
  noun: string,
  isExpected: boolean,
  above: string[] = [],
): ItemLocation | undefined {
  if (typeOf(document, shape) === 'array') {
    const item = itemsOf(document, shape);
    return isRecord(document, item) ? { path: above, item } : undefined;
  }
  const fields = fieldsOf(document, shape);
  if (above.length === 2 || (hasId(fields) && !isExpected)) return undefined;
  const rank = ([name, field]: [string, DataShape]) => {
    if (nounOf(name) === noun) return 1;
    if (LIST_WRAPPERS.test(name)) return 2;
    if (SIDE_LISTS.test(name) || typeOf(document, field) !== 'array') return 0;
    return nounOf(name).endsWith(noun) ? 3 : isExpected ? 4 : 0;
  };
  const candidates = [...fields].filter(rank).toSorted((a, b) => rank(a) - rank(b));
  for (const [name, field] of candidates) {
    const found = findList(document, field, noun, isExpected, [...above, name]);
    if (found) return found;
  }
  return undefined;
}
