import type { Json, JsonObject } from '@lectern/theme/model';
import { writeJson } from '../../model/json.ts';
import { responsesOf, type Operation } from '../../model/operations.ts';
import type { SandboxReply } from '../answer.ts';
import type { FieldErrors } from '../checkRequest.ts';
import { responseShape } from '../collections/bodies.ts';
import { jsonReply } from '../messages.ts';
import { documentedReply, successOf } from '../responses.ts';
import { fitsSchemas } from '../validate.ts';
import { conform, sampleOf } from './conform.ts';

/**
 * An error in the form that the operation documents for its status. The sandbox's `own` body is used where there is
 * none, and is preferred where it lists `errors` and the schema allows it.
 */
export function errorReply(
  document: JsonObject,
  operation: Operation,
  status: number,
  own: Json,
  errors?: FieldErrors,
): Omit<SandboxReply, 'reason'> {
  const responses = responsesOf(document, operation);
  const general = [
    `${String(status)[0]}XX`,
    `${String(status)[0]}xx`,
    ...(successOf(responses) ? ['default'] : []),
  ];
  const key = [String(status), ...general].find((each) => responses.has(each));
  const shape = key === undefined ? undefined : responseShape(document, operation, key);
  if (key === undefined || !shape) return jsonReply(status, own);

  const { reply } = documentedReply(document, responses.get(key) ?? {}, status);
  // The example of `default` may be of any error.
  const prefersOwn = errors !== undefined || key !== String(status);
  if (prefersOwn && fitsSchemas(document, shape.schemas, own)) return { ...reply, body: writeJson(own, 2) };
  return {
    ...reply,
    body: writeJson(conform(document, shape.schemas, sampleOf(document, shape)), 2),
    errors,
  };
}
