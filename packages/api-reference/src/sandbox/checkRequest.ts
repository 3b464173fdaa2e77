import type { JsonObject } from '@lectern/theme/model';
import { asText } from '../model/json.ts';
import type { Operation } from '../model/operations.ts';
import { schemaOfParameter } from '../model/parameters.ts';
import type { SandboxLabels } from './labels.ts';
import type { ApiRequest } from './messages.ts';
import { readBody } from './readBody.ts';
import { readParameter } from './readParameter.ts';
import { validate, type Violation } from './validate.ts';

/** Messages by field: `{ "services[0].name": ["This field is required."] }`. */
export type FieldErrors = Record<string, string[]>;

/** The field name for an error in the body as a whole. */
const BODY = 'body';

function checkParameters(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  labels: SandboxLabels,
): Violation[] {
  return operation.parameters.flatMap((parameter) => {
    const name = asText(parameter.name) ?? '';
    const value = readParameter(document, operation, parameter, request);
    if (value === undefined)
      return parameter.required || parameter.in === 'path'
        ? [{ path: [name], message: labels.sandboxRequired }]
        : [];
    if (value === '' && parameter.allowEmptyValue) return [];
    return validate(document, schemaOfParameter(parameter), value, labels).map(({ path, message }) => ({
      path: [name, ...path],
      message,
    }));
  });
}

function checkBody(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  labels: SandboxLabels,
): Violation[] {
  const { violation, schema, value } = readBody(document, operation, request, labels);
  if (violation) return [violation];
  return value === undefined ? [] : validate(document, schema, value, labels);
}

/** Every way in which a request's parameters and body break the description. */
export function checkRequest(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  labels: SandboxLabels,
): FieldErrors {
  const errors = new Map<string, string[]>();
  const violations = [checkParameters, checkBody].flatMap((check) =>
    check(document, operation, request, labels),
  );
  for (const { path, message } of violations) {
    const field =
      path
        .map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`))
        .join('')
        .replace(/^\./, '') || BODY;
    errors.set(field, [...new Set(errors.get(field)).add(message)]);
  }
  return Object.fromEntries(errors);
}
