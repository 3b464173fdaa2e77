import type { Json } from '@lectern/theme/model';
import type { Operation } from '../../model/operations.ts';
import type { ItemLocation } from './envelopes.ts';
import type { DataShape } from './shapes.ts';

/** Things of one kind, such as all that `/applications/` lists. */
export interface Collection {
  /** Its path, as `keyOfPath` writes it. */
  key: string;
  /** For comparing with the names of fields. */
  noun: string;
  /** It always has one item, with no id, as `/me` has. */
  isSingle: boolean;
  /** The most complete shape of an item. */
  item: DataShape;
  /** Every shape in which responses show an item. */
  views: DataShape[];
  /** The items of the list's example. */
  listed: Json[];
  /** Where an item holds its id. Some items do not show it. */
  idField?: string[];
  /** The path parameter that holds an id, with its example. */
  idParameter?: DataShape;
  /** The item in the request that creates one, and in the response to it. */
  creation?: { request?: DataShape; response?: DataShape };
}

export type Action = 'list' | 'create' | 'get' | 'replace' | 'update' | 'delete';

/** What an operation does to a collection. */
export interface Role {
  collection: Collection;
  action: Action;
  /** It creates the item, if the id is unknown. */
  canCreate?: boolean;
  request?: ItemLocation;
  /** Missing where the response does not show the item. */
  response?: ItemLocation;
}

export interface Collections {
  byKey: Map<string, Collection>;
  roleOf(operation: Operation): Role | undefined;
}
