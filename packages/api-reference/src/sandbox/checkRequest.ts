import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import { asObject, asText } from '../model/json.ts';
import type { Operation } from '../model/operations.ts';
import { resolve } from '../model/references.ts';
import { isJsonType } from '../model/samples/examples.ts';
import { separatorOf } from '../model/samples/request.ts';
import { fromFields } from './fromText.ts';
import type { SandboxLabels } from './labels.ts';
import { essenceOf, headerOf, type ApiRequest } from './messages.ts';
import { readParameter, schemaOfParameter } from './readParameter.ts';
import { validate, type Fault } from './validate.ts';

/** Messages by field: `{ "services[0].name": ["This field is required."] }`. */
export type FieldErrors = Record<string, string[]>;

/** The name for a fault of the body as a whole. */
const BODY = 'body';

function checkParameters(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  labels: SandboxLabels,
): Fault[] {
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
  { definition }: Operation,
  request: ApiRequest,
  labels: SandboxLabels,
): Fault[] {
  const { body } = request;
  const requestBody = resolve(document, definition.requestBody);
  const content = asObject(requestBody.content);
  const types = Object.keys(content);
  if (types.length === 0) return [];
  if (!body) return requestBody.required ? [{ path: [], message: labels.sandboxRequired }] : [];

  const sent =
    body instanceof FormData ? 'multipart/form-data' : essenceOf(headerOf(request, 'content-type') ?? '');
  const type = [sent, sent.replace(/\/.*/, '/*'), '*/*']
    .map((wanted) => types.find((offered) => essenceOf(offered) === wanted))
    .find(Boolean);
  if (!type)
    return [
      { path: ['Content-Type'], message: formatLabel(labels.sandboxEnum, { expected: types.join(', ') }) },
    ];

  const { schema, encoding } = asObject(content[type]);
  const separatorFor = (name: string) => separatorOf({ ...asObject(asObject(encoding)[name]), in: 'query' });
  const check = (value: Json) => validate(document, schema, value, labels);
  if (body instanceof Blob) return [];
  if (body instanceof FormData) {
    const fields = [...body].map(([name, value]): [string, string] => [
      name,
      typeof value === 'string' ? value : value.name,
    ]);
    return check(fromFields(document, schema, fields, separatorFor));
  }
  if (sent === 'application/x-www-form-urlencoded')
    return check(fromFields(document, schema, [...new URLSearchParams(body)], separatorFor));
  if (!isJsonType(sent)) return sent === 'text/plain' ? check(body) : [];

  let value: Json;
  try {
    value = JSON.parse(body);
  } catch (error) {
    const reason = error instanceof Error ? error.message : '';
    return [{ path: [], message: formatLabel(labels.sandboxNotJson, { reason }) }];
  }
  return check(value);
}

/** Every way in which a request's parameters and body break the description. */
export function checkRequest(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  labels: SandboxLabels,
): FieldErrors {
  const errors = new Map<string, string[]>();
  const faults = [checkParameters, checkBody].flatMap((check) => check(document, operation, request, labels));
  for (const { path, message } of faults) {
    const field =
      path
        .map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`))
        .join('')
        .replace(/^\./, '') || BODY;
    errors.set(field, [...new Set(errors.get(field)).add(message)]);
  }
  return Object.fromEntries(errors);
}
