import type { JsonObject } from '@lectern/theme/model';
import { writeJson } from '../model/json.ts';
import { responsesOf, type Operation } from '../model/operations.ts';
import { checkRequest, type FieldErrors } from './checkRequest.ts';
import type { Action } from './collections/collection.ts';
import { credentialsOf, isAuthorized } from './credentials.ts';
import { sandboxLabels, type SandboxLabels } from './labels.ts';
import { jsonReply, type ApiReply, type ApiRequest } from './messages.ts';
import { pageOfExample } from './pageOfExample.ts';
import { documentedReply, invalidStatusOf, statusOf, successOf } from './responses.ts';

export interface SandboxReply extends ApiReply {
  /** Why the sandbox answered as it did. */
  reason:
    | 'requested'
    | 'unauthorized'
    | 'invalid'
    | 'page'
    | 'example'
    | 'action'
    | 'missing'
    | 'noPage'
    | 'taken'
    | 'full'
    | Action;
  /** What is wrong with the request, where the documented error has no room to say so. */
  errors?: FieldErrors;
  /** The parameters of a list that had no effect on it. */
  ignored?: string[];
}

export interface SandboxOptions {
  /** A key of the operation's responses, to get that response whatever the request. */
  respondWith?: string;
  labels?: SandboxLabels;
}

function replyTo(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  { respondWith, labels = sandboxLabels }: SandboxOptions,
): SandboxReply {
  const responses = responsesOf(document, operation);
  const success = successOf(responses);
  function documented(key: string) {
    // `4XX` stands for 400, and `default` for whatever the others leave.
    const status = key === 'default' ? (success ? 500 : 200) : statusOf(key);
    return documentedReply(document, responses.get(key) ?? {}, status);
  }

  if (respondWith) return { ...documented(respondWith).reply, reason: 'requested' };
  if (!isAuthorized(request, credentialsOf(document, operation))) {
    const { reply } = documented('401');
    return {
      ...(reply.body ? reply : jsonReply(401, { detail: labels.sandboxUnauthorized })),
      reason: 'unauthorized',
    };
  }

  const errors = checkRequest(document, operation, request, labels);
  if (Object.keys(errors).length > 0)
    return {
      ...jsonReply(invalidStatusOf(responses), errors),
      reason: 'invalid',
    };

  const { reply, example } = documented(success ?? 'default');
  const page = pageOfExample(document, operation, request, example);
  if (page === 'missing') return { ...jsonReply(404, { detail: labels.sandboxNoPage }), reason: 'page' };
  return page ? { ...reply, body: writeJson(page, 2), reason: 'page' } : { ...reply, reason: 'example' };
}

/** Replies to a request as the description says that a server would. It remembers nothing. */
export function answer(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  options: SandboxOptions = {},
): SandboxReply {
  const reply = replyTo(document, operation, request, options);
  return operation.method === 'HEAD' ? { ...reply, body: undefined } : reply;
}
