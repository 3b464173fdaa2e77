// The fields of a form that can take a known id.
import type { Json, JsonObject } from '@lectern/theme/model';
import { asText } from '../model/json.ts';
import type { Operation } from '../model/operations.ts';
import { parameterKey, schemaOfParameter } from '../model/parameters.ts';
import { flatten } from '../model/schema/flatten.ts';
import { requestShape } from './collections/bodies.ts';
import type { Collection } from './collections/collection.ts';
import { findCollections } from './collections/findCollections.ts';
import { nounReferredBy } from './collections/names.ts';
import { countParameters, keyOfPath, pathParameters } from './collections/paths.ts';
import { canHoldId, referredBy } from './collections/references.ts';
import { fieldsOf, isNumeric, NO_SHAPE, type DataShape } from './collections/shapes.ts';
import type { SandboxData } from './memory/data.ts';
import { titleOf, writableFields } from './memory/fill.ts';

import { Store, type Ids } from './memory/Store.ts';
import { MAX_OFFERS, parentsOf, type Mention, type Offer } from './mentions.ts';
import { readJson } from '../model/readJson.ts';

/** A parameter or a field of the body, with the ids that it could hold. */
export interface IdField {
  /** `path.uuid`, `query.application` or `body.application`. */
  key: string;
  name: string;
  /** Where it is in the body. */
  path?: string[];
  isRequired: boolean;
  isNumber: boolean;
  /** The most likely first. */
  offers: Offer[];
}

export interface Known {
  mentions: Mention[];
  /** Missing for a real server, of which only the responses are known. */
  data?: SandboxData;
}

/**
 * The fields of an operation for which ids are known. A path parameter that is not `entered` counts as its first
 * offer, or else as its example.
 */
export function idFieldsOf(
  document: JsonObject,
  operation: Operation,
  { mentions, data }: Known,
  entered: Record<string, Json | undefined> = {},
  examples: Record<string, Json | undefined> = {},
): IdField[] {
  const collections = findCollections(document);
  const store = data && new Store(document, data);
  const ids: Ids = [];

  const seenAs = (noun: string, parents: string): Offer[] =>
    mentions.filter((each) => each.noun === noun && each.parents === parents).slice(0, MAX_OFFERS);

  function offersOf(name: string, shape: DataShape, isRequired: boolean, target?: Collection): Offer[] {
    if (!target && !canHoldId(document, shape)) return [];
    const noun = target?.noun ?? nounReferredBy(name);
    const parents = target ? parentsOf(target, ids) : '';
    const seen = seenAs(noun, parents);
    if (!store || !target) return seen;
    const items = store.items(target, ids);
    const ofSeen = seen.flatMap(({ id }) => items.find((item) => item.id === id) ?? []);
    return [...new Set([...ofSeen, ...(isRequired ? items : [])])]
      .slice(0, MAX_OFFERS)
      .map(({ id, value }) => ({ id, title: titleOf(target, value) }));
  }

  function field(
    place: string,
    name: string,
    shape: DataShape,
    isRequired: boolean,
    known?: Collection,
  ): IdField {
    const target = known ?? referredBy(document, name, shape, keyOfPath(operation.path));
    const isNumber = isNumeric(document, shape);
    return {
      key: `${place}.${name}`,
      name,
      isRequired,
      isNumber,
      offers: offersOf(name, shape, isRequired, target),
    };
  }

  const shapeOf = (parameter: JsonObject = {}) => ({ schemas: [schemaOfParameter(parameter)] });
  const inPath = pathParameters(operation.path).map(({ name, after }) => {
    const parameter = operation.parameters.find((each) => parameterKey(each) === `path.${name}`);
    const collection = collections.byKey.get(after);
    const own = field('path', name, shapeOf(parameter), true, collection?.isSingle ? undefined : collection);
    if (!collection && own.offers.length === 0) own.offers = seenAs(after, '');
    ids.push(asText(entered[own.key]) ?? own.offers[0]?.id ?? asText(examples[own.key]) ?? '');
    return own;
  });
  const inQuery = operation.parameters
    .filter((parameter) => parameter.in === 'query')
    .map((parameter) =>
      field('query', asText(parameter.name) ?? '', shapeOf(parameter), parameter.required === true),
    );

  const role = collections.roleOf(operation);
  const { path, item } = role?.request ?? { path: [], item: requestShape(document, operation) ?? NO_SHAPE };
  const { required } = flatten(document, item.schemas);
  // As in `PUT /pets`, where only the body says which item is meant.
  const isInBody = role?.action === 'replace' && ids.length === countParameters(role.collection.key);
  const ownId = isInBody ? role.collection.idField?.[0] : undefined;
  const inBody = [...writableFields(document, item).keys()].map((name) => {
    const shape = fieldsOf(document, item).get(name) ?? NO_SHAPE;
    const isOwn = name === ownId;
    return {
      ...field('body', name, shape, isOwn || required.has(name), isOwn ? role?.collection : undefined),
      path: [...path, name],
    };
  });
  return [...inPath, ...inQuery, ...inBody].filter(({ offers }) => offers.length > 0);
}

/** An id as a field of a JSON body holds it. */
export const idFor = ({ isNumber }: IdField, id: string): Json =>
  isNumber && /^(0|[1-9]\d*)$/.test(id) ? readJson(id) : id;
