import type { JsonObject } from '@lectern/theme/model';
import { writeJson } from '../../model/json.ts';
import { responsesOf, type Operation } from '../../model/operations.ts';
import { schemaOfParameter } from '../../model/parameters.ts';
import { isJsonType } from '../../model/request/mediaTypes.ts';
import { flatten } from '../../model/schema/flatten.ts';
import { answer, type SandboxOptions, type SandboxReply } from '../answer.ts';
import { checkRequest } from '../checkRequest.ts';
import { responseShape } from '../collections/bodies.ts';
import { findCollections } from '../collections/findCollections.ts';
import { pathParameters } from '../collections/paths.ts';
import { credentialsOf, isAuthorized } from '../credentials.ts';
import { sandboxLabels } from '../labels.ts';
import { headerOf, type ApiReply, type ApiRequest } from '../messages.ts';
import { readJson } from '../../model/readJson.ts';
import { idsIn } from '../readParameter.ts';
import { documentedReply, invalidStatusOf, statusOf, successOf } from '../responses.ts';
import type { Outcome } from './call.ts';
import { conform } from './conform.ts';
import { isSecretName, MAX_CHARACTERS, type SandboxData } from './data.ts';
import { actOnItem } from './item.ts';
import { list } from './list.ts';
import { errorReply } from './errorReply.ts';
import { Store, type Ids } from './Store.ts';

export interface MemoryOptions extends SandboxOptions {
  /** The time for the fields that say when an item was created or changed. */
  now?: Date;
}

/** A success whose body fits its schema, even where the description's own example does not. */
function fitted<Reply extends ApiReply>(document: JsonObject, operation: Operation, reply: Reply): Reply {
  const shape = responseShape(document, operation);
  if (!shape || typeof reply.body !== 'string' || !isJsonType(headerOf(reply, 'content-type') ?? ''))
    return reply;
  try {
    return { ...reply, body: writeJson(conform(document, shape.schemas, readJson(reply.body)), 2) };
  } catch (error) {
    // An example that is not JSON stays as it was written.
    if (error instanceof SyntaxError) return reply;
    throw error;
  }
}

function success(
  document: JsonObject,
  operation: Operation,
  { body, headers, ...outcome }: Outcome,
): SandboxReply {
  const responses = responsesOf(document, operation);
  const key = successOf(responses) ?? 'default';
  // A PUT that may create its item documents both.
  const status = outcome.reason === 'create' && responses.has('201') ? 201 : statusOf(key) || 200;
  const { reply } = documentedReply(document, responses.get(key) ?? {}, status);
  return fitted(document, operation, {
    ...outcome,
    status,
    headers: headers?.(reply.headers) ?? reply.headers,
    body: body === undefined || reply.body === undefined ? reply.body : writeJson(body, 2),
  });
}

/** Some APIs take a key in the path. An id that the sandbox gave out is no secret, whatever it is called. */
function markSecrets(store: Store, { path, parameters }: Operation, ids: Ids) {
  const known = store.named(path, ids).flatMap(({ item }) => item?.id ?? []);
  for (const [index, { name }] of pathParameters(path).entries()) {
    const parameter = parameters.find((each) => each.in === 'path' && each.name === name) ?? {};
    const { format } = flatten(store.document, [schemaOfParameter(parameter)]).keywords;
    const id = ids[index] ?? '';
    if ((isSecretName(name) || format === 'password') && !known.includes(id)) store.markSecret(id);
  }
}

function replyTo(
  store: Store,
  operation: Operation,
  request: ApiRequest,
  options: MemoryOptions,
): SandboxReply {
  const { document } = store;
  const { labels = sandboxLabels, now = new Date() } = options;
  const responses = responsesOf(document, operation);
  const invalid = invalidStatusOf(responses);

  function refuse({ reason, errors }: Outcome): SandboxReply {
    const plain = (status: number, detail: string) => ({
      ...errorReply(document, operation, status, { detail }),
      reason,
    });
    if (reason === 'unauthorized') return plain(401, labels.sandboxUnauthorized);
    if (reason === 'full') return plain(507, labels.sandboxFull);
    if (!errors) return plain(404, reason === 'noPage' ? labels.sandboxNoPage : labels.sandboxNotFound);
    const status =
      reason === 'taken' && (responses.has('409') || !responses.has(String(invalid))) ? 409 : invalid;
    return { ...errorReply(document, operation, status, errors, errors), reason };
  }

  if (!isAuthorized(request, credentialsOf(document, operation))) return refuse({ reason: 'unauthorized' });
  const role = findCollections(document).roleOf(operation);
  const ids = idsIn(operation, request);
  markSecrets(store, operation, ids);
  const isUnknown = store
    .named(operation.path, ids)
    .some(
      ({ collection, id, item }) =>
        id !== '' && !item && !(role?.canCreate && collection === role.collection),
    );
  if (isUnknown) return refuse({ reason: 'missing' });
  const errors = checkRequest(document, operation, request, labels);
  if (Object.keys(errors).length > 0) return refuse({ reason: 'invalid', errors });
  if (!role) {
    const reply = answer(document, operation, request, options);
    if (reply.status === 404) return refuse({ reason: 'noPage' });
    const isAction = reply.reason === 'example' && !/^(GET|HEAD|OPTIONS|QUERY)$/.test(operation.method);
    return fitted(document, operation, isAction ? { ...reply, reason: 'action' } : reply);
  }

  const before = store.data;
  const outcome = (role.action === 'list' ? list : actOnItem)({
    store,
    operation,
    role,
    request,
    ids,
    labels,
    now,
  });
  if (outcome.errors || outcome.reason === 'missing' || outcome.reason === 'noPage') return refuse(outcome);
  if (
    role.action === 'delete' ||
    store.data === before ||
    JSON.stringify(store.data).length <= MAX_CHARACTERS
  )
    return success(document, operation, outcome);
  store.data = before;
  return refuse({ reason: 'full' });
}

/** Replies as a server would that holds `data`, and gives the data as it is afterwards. */
export function answerFromData(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  data: SandboxData,
  options: MemoryOptions = {},
): { reply: SandboxReply; data: SandboxData } {
  if (options.respondWith) return { reply: answer(document, operation, request, options), data };
  const store = new Store(document, data);
  const reply = replyTo(store, operation, request, options);
  return { reply: operation.method === 'HEAD' ? { ...reply, body: undefined } : reply, data: store.data };
}
