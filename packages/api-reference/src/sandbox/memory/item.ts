import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import { asObject, asText, entriesOf, isObject } from '../../model/json.ts';
import { responseShape } from '../collections/bodies.ts';
import { findName } from '../collections/names.ts';
import { countParameters } from '../collections/paths.ts';
import { ownersOf } from '../collections/references.ts';
import { exampleIn, fieldsOf, NO_SHAPE, valueAt, withValueAt } from '../collections/shapes.ts';
import { withoutQuery } from '../messages.ts';
import { readBody } from '../readBody.ts';
import type { Call, Outcome } from './call.ts';
import { conform, sampleOf } from './conform.ts';
import type { Item } from './data.ts';
import { newItemValue, storedFieldsOf, unsetValues } from './fill.ts';
import { hasSecretId, idAsValue, idIn, isChosenByClient, makeId, withId } from './ids.ts';
import { extraParent } from './list.ts';
import { merged, patched } from './patch.ts';
import { presenter } from './present.ts';
import { seedsOf } from './seeds.ts';
import { ownerMark } from './Store.ts';
import { timeStamps } from './timeStamps.ts';

/** The documented body with the item in it. One that does not show the item may still have its id. */
function bodyWith(
  { store: { document }, operation, role: { collection, response } }: Call,
  item: Item,
): Json | undefined {
  const shape = responseShape(document, operation);
  if (!shape) return undefined;
  if (response) {
    const envelope = response.path.length > 0 ? sampleOf(document, shape) : null;
    return withValueAt(envelope, response.path, presenter(document, collection, response.item)(item.value));
  }
  const name = findName(fieldsOf(document, shape).keys(), [`${collection.noun}id`, 'id', 'uuid']);
  return name && !collection.isSingle
    ? withValueAt(sampleOf(document, shape), [name], idAsValue(document, collection, item.id))
    : undefined;
}

function sentIn({ store, operation, request, labels, role }: Call): Json | undefined {
  const { value } = readBody(store.document, operation, request, labels);
  return Array.isArray(value) ? value : valueAt(value, role.request?.path ?? []);
}

/** An item as it is stored: with its id and its parents' ids, and fitting its schema. */
function finished(
  { store, operation, role: { collection }, ids }: Call,
  value: JsonObject,
  id: string,
): JsonObject {
  const { document } = store;
  const parents = store.named(operation.path, ids).filter((parent) => parent.collection !== collection);
  const whole = withId(document, collection, store.withParents(collection, value, parents), id);
  const example = seedsOf(document, collection)[0]?.value;
  return asObject(conform(document, collection.item.schemas, Object.fromEntries(entriesOf(whole)), example));
}

/** An item cannot belong to one that is not there. The id in an example counts as existing, unless the reader deleted it. */
function unknownOwner({ store, role, ids, labels }: Call, sent: Json | undefined): Outcome | undefined {
  const { document } = store;
  const shape = role.request?.item ?? NO_SHAPE;
  const unknown = ownersOf(document, role.collection).filter(({ field, target }) => {
    const id = asText(valueAt(sent, [field]));
    if (!id || store.find(target, ids, id)) return false;
    const own = fieldsOf(document, shape).get(field) ?? NO_SHAPE;
    const isExample = id === asText(exampleIn(document, own) ?? sampleOf(document, own));
    return !isExample || seedsOf(document, target).some((seed) => seed.id === id);
  });
  const errors = Object.fromEntries(unknown.map(({ field }) => [field, [labels.sandboxUnknownId]]));
  return unknown.length > 0 ? { reason: 'invalid', errors } : undefined;
}

const taken = ({ role, labels }: Call): Outcome => ({
  reason: 'taken',
  errors: { [role.collection.idField?.join('.') ?? 'id']: [labels.sandboxTaken] },
});

/** `pathId` is the id of a PUT that creates its item. */
function create(call: Call, pathId?: string): Outcome {
  const { store, role, ids, now, request } = call;
  const { document } = store;
  const { collection } = role;
  const shape = role.request?.item ?? NO_SHAPE;
  const body = sentIn(call);
  const failure = unknownOwner(call, body);
  if (failure) return failure;

  const sent = storedFieldsOf(document, collection, shape, body);
  const items = store.items(collection, ids);
  const seeds = seedsOf(document, collection);
  const used = new Set([...items, ...seeds].map(({ id }) => id));
  const chosen = pathId ?? idIn(collection, sent);
  // The documented request often has the name of the documented item, and takes that item's place.
  if (items.some(({ id, isCreated }) => id === chosen && isCreated)) return taken(call);
  if (chosen !== undefined && hasSecretId(collection)) store.markSecret(chosen);
  const id = chosen ?? makeId(document, collection, seeds.length + store.data.created + 1, used);

  const parent = extraParent(call);
  const value = finished(call, newItemValue(document, collection, shape, sent, id, now), id);
  const item = { id, value, isCreated: true, owner: parent && ownerMark(parent) };
  store.add(collection, ids, item);
  const location = withoutQuery(request).replace(/\/?$/, (slash) =>
    pathId ? slash : `/${encodeURIComponent(id.toWellFormed())}${slash}`,
  );
  return {
    reason: 'create',
    body: bodyWith(call, item),
    headers: (documented) =>
      Object.fromEntries(
        Object.entries(documented).map(([name, text]) => [name, /^location$/i.test(name) ? location : text]),
      ),
  };
}

function change(call: Call, old: Item): Outcome {
  const { store, role, ids, labels, now } = call;
  const { document } = store;
  const { collection } = role;
  const shape = role.request?.item ?? NO_SHAPE;
  const body = sentIn(call);
  const failure = unknownOwner(call, body);
  if (failure) return failure;

  const sent = storedFieldsOf(document, collection, shape, isObject(body) ? body : {});
  const value =
    Array.isArray(body) && body.every((step) => 'op' in asObject(step))
      ? patched(old.value, body)
      : role.action === 'update'
        ? merged(old.value, sent)
        : { ...old.value, ...unsetValues(document, collection, collection.item, shape), ...sent };
  if (typeof value === 'string')
    return { reason: 'invalid', errors: { body: [formatLabel(labels.sandboxBadPatch, { path: value })] } };

  const id =
    (isChosenByClient(collection) && !role.canCreate ? idIn(collection, value) : undefined) ?? old.id;
  if (id !== old.id && store.find(collection, ids, id)) return taken(call);
  if (id !== old.id && hasSecretId(collection)) store.markSecret(id);
  const stamped = { ...value, ...timeStamps(document, collection.item, value, now, false) };
  const item = { ...old, id, value: finished(call, stamped, id) };
  store.replace(collection, ids, old.id, item);
  return { reason: 'update', body: bodyWith(call, item) };
}

/** Gets, creates, changes or deletes one item. */
export function actOnItem(call: Call): Outcome {
  const { store, role, ids } = call;
  const { collection, action } = role;
  if (action === 'create') return create(call);
  const id = collection.isSingle
    ? ''
    : (ids[countParameters(collection.key)] ?? idIn(collection, sentIn(call)));
  const item = id === undefined ? undefined : store.find(collection, ids, id);
  if (!item) return role.canCreate ? create(call, id) : { reason: 'missing' };
  if (action === 'replace' || action === 'update') return change(call, item);
  if (action === 'delete') store.remove(collection, ids, item.id);
  return { reason: action, body: bodyWith(call, item) };
}
