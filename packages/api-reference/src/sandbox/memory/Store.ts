import type { JsonObject } from '@lectern/theme/model';
import { asObject, asText, entriesOf, isObject } from '../../model/json.ts';
import type { Collection } from '../collections/collection.ts';
import { findCollections } from '../collections/findCollections.ts';
import { nounOf } from '../collections/names.ts';
import { countParameters, pathParameters } from '../collections/paths.ts';
import { ownersOf, referencesIn } from '../collections/references.ts';
import { fieldsOf, shapeAt, valueAt, withValueAt } from '../collections/shapes.ts';
import type { Item, SandboxData } from './data.ts';
import { hasSecretId, idAsValue, withId } from './ids.ts';
import { seedsOf } from './seeds.ts';

/** The values of a path's parameters, in order. */
export type Ids = string[];

export interface Parent {
  collection: Collection;
  id: string;
  /** Missing if the id is unknown. */
  item?: Item;
}

const scopeOf = ({ key }: Collection, ids: Ids) =>
  JSON.stringify([key, ...ids.slice(0, countParameters(key))]);

/** The objects in an item that stand for a parent, with that parent's own id and name. */
function nestedParents(value: JsonObject, parents: Parent[]): JsonObject {
  return Object.fromEntries(
    entriesOf(value).flatMap(([name, part]) => {
      const parent = parents.find(({ collection }) => collection.noun === nounOf(name))?.item;
      if (!parent || !isObject(part)) return [];
      return [
        [
          name,
          Object.fromEntries(entriesOf(part).map(([key, old]) => [key, valueAt(parent.value, [key]) ?? old])),
        ],
      ];
    }),
  );
}

/** Reads and changes the data for one request. The data that it was given stays as it is. */
export class Store {
  readonly document: JsonObject;
  data: SandboxData;

  constructor(document: JsonObject, data: SandboxData) {
    this.document = document;
    this.data = data;
  }

  /** The items that a path names. A parameter that follows no collection may have any value. */
  named(path: string, ids: Ids): Parent[] {
    const { byKey } = findCollections(this.document);
    return pathParameters(path).flatMap(({ after }, index) => {
      const collection = byKey.get(after);
      const id = ids[index];
      if (!collection || collection.isSingle || id === undefined) return [];
      return [{ collection, id, item: this.find(collection, ids, id) }];
    });
  }

  items(collection: Collection, ids: Ids): Item[] {
    const stored = this.data.lists[scopeOf(collection, ids)];
    // A field such as `token` is left out of storage, so an id in it is put back from the item's `id`.
    if (stored && hasSecretId(collection))
      return stored.map((item) => ({
        ...item,
        value: withId(this.document, collection, item.value, item.id),
      }));
    if (stored) return stored;
    const parents = this.named(collection.key, ids);
    if (!collection.isSingle && parents.some(({ item }) => !item || item.isCreated)) return [];
    return seedsOf(this.document, collection).map((seed) => ({
      ...seed,
      value: this.withParents(collection, seed.value, parents),
    }));
  }

  find(collection: Collection, ids: Ids, id: string): Item | undefined {
    return this.items(collection, ids).find((item) => item.id === id);
  }

  /** An item's fields that refer to its parents, such as `project_id` or a nested `project`, set to those in its path. */
  withParents(collection: Collection, value: JsonObject, parents: Parent[]): JsonObject {
    if (parents.length === 0) return value;
    const holder = collection.idField?.slice(0, -1) ?? [];
    const shape = shapeAt(this.document, collection.item, holder);
    return referencesIn(this.document, shape, collection).reduce(
      (all, { field, target }) => {
        const parent = parents.find((each) => each.collection === target);
        if (!parent || !fieldsOf(this.document, shape).has(field)) return all;
        return asObject(withValueAt(all, [...holder, field], idAsValue(this.document, target, parent.id)));
      },
      { ...value, ...nestedParents(value, parents) },
    );
  }

  /** Keeps an id out of the browser's storage. */
  markSecret(id: string) {
    const { secrets = [] } = this.data;
    if (id !== '' && !secrets.includes(id)) this.data = { ...this.data, secrets: [...secrets, id] };
  }

  private write(collection: Collection, ids: Ids, items: Item[]) {
    this.data = { ...this.data, lists: { ...this.data.lists, [scopeOf(collection, ids)]: items } };
  }

  /** Moves what lies under an item to its new id or, with none, drops it. */
  private moveChildren({ key }: Collection, ids: Ids, id: string, newId?: string) {
    const depth = countParameters(key);
    const above = [...ids.slice(0, depth), id];
    const lists = Object.entries(this.data.lists).flatMap(([scope, items]) => {
      const [own = '', ...parents]: string[] = JSON.parse(scope);
      if (!own.startsWith(`${key}/{}`) || above.some((each, index) => parents[index] !== each))
        return [[scope, items]];
      return newId === undefined ? [] : [[JSON.stringify([own, ...parents.with(depth, newId)]), items]];
    });
    this.data = { ...this.data, lists: Object.fromEntries(lists) };
  }

  add(collection: Collection, ids: Ids, item: Item) {
    this.write(collection, ids, [item, ...this.items(collection, ids).filter(({ id }) => id !== item.id)]);
    this.data = { ...this.data, created: this.data.created + 1 };
  }

  replace(collection: Collection, ids: Ids, id: string, item: Item) {
    this.write(
      collection,
      ids,
      this.items(collection, ids).map((each) => (each.id === id ? item : each)),
    );
    if (item.id !== id) this.moveChildren(collection, ids, id, item.id);
  }

  /** Removes an item, what lies under its path, and the items that belong to it. */
  remove(collection: Collection, ids: Ids, id: string) {
    this.write(
      collection,
      ids,
      this.items(collection, ids).filter((item) => item.id !== id),
    );
    this.moveChildren(collection, ids, id);
    const depth = countParameters(collection.key);
    const mark = ownerMark({ collection, id });
    for (const other of findCollections(this.document).byKey.values()) {
      if (countParameters(other.key) !== depth) continue;
      const fields = ownersOf(this.document, other).filter(({ target }) => target === collection);
      const candidates =
        fields.length > 0 ? this.items(other, ids) : (this.data.lists[scopeOf(other, ids)] ?? []);
      for (const item of candidates)
        if (item.owner === mark || fields.some(({ field }) => asText(valueAt(item.value, [field])) === id))
          this.remove(other, ids, item.id);
    }
  }
}

export const ownerMark = ({ collection, id }: Pick<Parent, 'collection' | 'id'>) => `${collection.key} ${id}`;
