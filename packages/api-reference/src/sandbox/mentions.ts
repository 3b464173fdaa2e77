// The ids that a reader has seen in responses.
import type { JsonObject } from '@lectern/theme/model';
import { asList, asObject, isObject } from '../model/json.ts';
import type { Operation } from '../model/operations.ts';
import type { Collection } from './collections/collection.ts';
import { findCollections } from './collections/findCollections.ts';
import { countParameters, pathParameters } from './collections/paths.ts';
import { valueAt } from './collections/shapes.ts';
import { titleOf } from './memory/fill.ts';
import { idIn } from './memory/ids.ts';
import type { Ids } from './memory/Store.ts';
import type { ApiReply, ApiRequest } from './messages.ts';
import { tryReadJson } from '../model/readJson.ts';
import { idsIn } from './readParameter.ts';

export interface Offer {
  id: string;
  title?: string;
}

/** An item that a response showed. The noun lets another API of the site use it too. */
export interface Mention extends Offer {
  noun: string;
  /** The ids in its collection's path. */
  parents: string;
}

const MAX_MENTIONS = 100;
export const MAX_OFFERS = 4;
const MAX_TEXT_LENGTH = 200;

export const parentsOf = ({ key }: Collection, ids: Ids) => ids.slice(0, countParameters(key)).join('/');

/** The mentions after a response. The item that the reader dealt with last comes first, and a deleted one is gone. */
export function withMentionsOf(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  reply: ApiReply,
  old: Mention[],
): Mention[] {
  const collections = findCollections(document);
  const role = collections.roleOf(operation);
  if (!role || role.collection.isSingle || reply.status >= 300) return old;
  const { collection, action, response } = role;
  const ids = idsIn(operation, request);
  const pathId = action === 'list' ? undefined : ids[countParameters(collection.key)];
  const place = { noun: collection.noun, parents: parentsOf(collection, ids) };
  const shown = valueAt(
    typeof reply.body === 'string' ? tryReadJson(reply.body) : undefined,
    response?.path ?? [],
  );
  const found = (action === 'list' ? asList(shown) : [shown]).slice(0, MAX_OFFERS).flatMap((item) => {
    const id = idIn(collection, item) ?? pathId;
    const title = titleOf(collection, asObject(item))?.slice(0, MAX_TEXT_LENGTH);
    return id && id.length <= MAX_TEXT_LENGTH ? [{ ...place, id, title }] : [];
  });

  const keyOf = ({ noun, parents, id }: Mention) => JSON.stringify([noun, parents, id]);
  // The next request is likely to be under the same parents. A parent that is not a collection is named by its path.
  const above = pathParameters(operation.path).flatMap(({ after }, index) => {
    const parent = collections.byKey.get(after);
    const own = {
      noun: parent?.noun ?? after,
      parents: parent ? parentsOf(parent, ids) : '',
      id: ids[index] ?? '',
    };
    return parent === collection || own.id.length > MAX_TEXT_LENGTH
      ? []
      : (old.find((each) => keyOf(each) === keyOf(own)) ?? own);
  });
  const others = [...new Set([...above, ...old])].filter(
    (each) => keyOf(each) !== keyOf({ ...place, id: pathId ?? '' }),
  );
  if (action === 'delete') return others.slice(0, MAX_MENTIONS);
  // Looking through a list does not change which item the reader is working on.
  const all =
    found.length > 1 ? [...others.slice(0, MAX_MENTIONS - found.length), ...found] : [...found, ...others];
  const latest = new Map([...others, ...found].map((each) => [keyOf(each), each]));
  return [...new Set(all.map(keyOf))].flatMap((key) => latest.get(key) ?? []).slice(0, MAX_MENTIONS);
}

/** The mentions as text to store, without those that hold one of the `secrets`. */
export const writeMentions = (mentions: Mention[], secrets: string[]) =>
  JSON.stringify(
    mentions.filter(
      ({ parents, id }) => !secrets.some((secret) => `/${parents}/${id}/`.includes(`/${secret}/`)),
    ),
  );

const isMention = (value: unknown): value is Mention =>
  isObject(value) &&
  [value.id, value.noun, value.parents, value.title ?? ''].every((text) => typeof text === 'string');

export function readMentions(text: string | null): Mention[] {
  const list: unknown[] = asList(tryReadJson(text ?? ''));
  return list.filter(isMention);
}
