import type { JsonObject } from '@lectern/theme/model';
import { flatten } from '../../model/schema/flatten.ts';
import type { Collection } from './collection.ts';
import { findCollections } from './findCollections.ts';
import { isIdName, nounReferredBy } from './names.ts';
import { fieldsOf, shapeAt, typeOf, type DataShape } from './shapes.ts';

const upToLastParameter = (key: string) => key.slice(0, key.lastIndexOf('{}') + 1);

/** Whether a field or parameter is of a type that can hold an id. */
export const canHoldId = (document: JsonObject, shape: DataShape) =>
  /^(string|integer|number)$/.test(typeOf(document, shape) ?? '') &&
  !flatten(document, shape.schemas).keywords.enum;

/**
 * The collection whose ids a field or parameter holds, as `application` and `application_id` hold those of
 * `/applications`. It must lie under the same parents as the path `from`.
 */
export function referredBy(
  document: JsonObject,
  name: string,
  shape: DataShape,
  from: string,
): Collection | undefined {
  const noun = nounReferredBy(name);
  if (!noun || !canHoldId(document, shape)) return undefined;
  const fits = ({ item, idField = [] }: Collection) => {
    const id = shapeAt(document, item, idField);
    const [own, wanted] = [shape, id].map(({ schemas }) => flatten(document, schemas).keywords.format);
    const isAlike = typeOf(document, shape) === typeOf(document, id) && (own === wanted || !own || !wanted);
    return isIdName(name) || isAlike;
  };
  return [...findCollections(document).byKey.values()]
    .filter((each) => each.noun === noun && each.idField && from.startsWith(upToLastParameter(each.key)))
    .toSorted(
      (a, b) =>
        upToLastParameter(b.key).length - upToLastParameter(a.key).length || a.key.length - b.key.length,
    )
    .find(fits);
}

export interface Reference {
  field: string;
  target: Collection;
}

/** The fields of an object that hold the ids of other collections' items. */
export function referencesIn(document: JsonObject, shape: DataShape, from: Collection): Reference[] {
  return [...fieldsOf(document, shape)].flatMap(([field, own]) => {
    const target = referredBy(document, field, own, from.key);
    return target && target !== from ? [{ field, target }] : [];
  });
}

/** The references without which an item cannot be created. It belongs to those items, and is deleted with them. */
export function ownersOf(document: JsonObject, collection: Collection): Reference[] {
  const request = collection.creation?.request;
  if (!request) return [];
  const { required } = flatten(document, request.schemas);
  return referencesIn(document, request, collection).filter(
    ({ field, target }) => required.has(field) && target.creation,
  );
}
