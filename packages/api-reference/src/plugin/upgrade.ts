import type { Json, JsonObject } from '@lectern/theme/model';
import { upgradeFromTwoToThree } from '@scalar/openapi-upgrader/2.0-to-3.0';
import { asList, asObject, asText, entriesOf, isObject, ownEntries } from '../model/json.ts';
import { operationsOfItem } from '../model/methods.ts';
import { resolve } from '../model/references.ts';
import { isFormType } from '../model/request/mediaTypes.ts';
import { walk } from '../model/walk.ts';

const LIST_STYLES = new Map([
  ['csv', 'form'],
  ['ssv', 'spaceDelimited'],
  ['pipes', 'pipeDelimited'],
]);
// A Unicode noncharacter, which real text does not contain.
const HIDDEN = '\uFDD5';

/** The upgrader changes `type: file` and `$ref` wherever it meets them, so it gets the author's data as text. */
function hideData(document: JsonObject): void {
  const hide = (holder: JsonObject, key: string) => {
    if (typeof holder[key] === 'object') holder[key] = HIDDEN + JSON.stringify(holder[key]);
  };
  walk(document, (object) => {
    for (const key of ['example', 'default', 'enum']) hide(object, key);
    const { examples } = object;
    if (isObject(examples)) for (const mediaType of Object.keys(examples)) hide(examples, mediaType);
  });
}

const showData = (_key: string, value: Json): Json =>
  typeof value === 'string' && value.startsWith(HIDDEN) ? JSON.parse(value.slice(1)) : value;

/** Of a `formData` parameter, the upgrader keeps only the type and the description. */
function formBody(fields: JsonObject[], consumes: Json | undefined): JsonObject {
  const properties: JsonObject = Object.create(null);
  const encoding: JsonObject = {};
  const required = fields.filter((field) => field.required === true).map(({ name }) => asText(name) ?? '');
  for (const field of fields) {
    const { name, in: _in, required: _required, allowEmptyValue: _empty, collectionFormat, ...rest } = field;
    const { 'x-example': example, ...schema } = rest;
    properties[asText(name) ?? ''] = example === undefined ? schema : { ...schema, example };
    const style = field.type === 'array' && LIST_STYLES.get(asText(collectionFormat) ?? 'csv');
    if (style && asObject(field.items).type !== 'file')
      encoding[asText(name) ?? ''] = { style, explode: false };
  }
  const stated = asList(consumes)
    .flatMap((type) => asText(type) ?? [])
    .filter(isFormType);
  const media = {
    schema: { type: 'object', properties, required: required.length > 0 ? required : undefined },
    encoding: Object.keys(encoding).length > 0 ? encoding : undefined,
  };
  return {
    required: required.length > 0 || undefined,
    content: Object.fromEntries(
      (stated.length > 0 ? stated : ['multipart/form-data']).map((type) => [type, media]),
    ),
  };
}

/** The upgrader drops a parameter's `x-example` unless it is an object. */
function withExample({ 'x-example': example, ...parameter }: JsonObject): JsonObject {
  return example === undefined
    ? parameter
    : { ...parameter, [isObject(example) ? 'x-example' : 'example']: example };
}

/** The upgrader lets the root's `produces` win over an operation's, and loses shared body and form parameters. */
function selfContained(document: JsonObject, item: JsonObject, operation: JsonObject): JsonObject {
  const all = [...asList(item.parameters), ...asList(operation.parameters)]
    .map((parameter) => resolve(document, parameter))
    .filter((parameter) => parameter.in);
  const parameters = [...new Map(all.map((one) => [JSON.stringify([one.in, one.name]), one])).values()];
  const fields = parameters.filter((parameter) => parameter.in === 'formData');
  const responses = ownEntries(operation.responses).map(([status, response]) => [
    status,
    resolve(document, response),
  ]);
  // With no media type, the upgrader drops the schema.
  const typesOf = (key: string) => [operation[key], document[key]].find((types) => asList(types).length > 0);
  return {
    ...operation,
    produces: typesOf('produces'),
    consumes: typesOf('consumes') ?? ['application/json'],
    parameters: parameters.filter((parameter) => !fields.includes(parameter)).map(withExample),
    requestBody: fields.length > 0 ? formBody(fields, typesOf('consumes')) : undefined,
    responses: Object.fromEntries(responses),
  };
}

/** A bundled Swagger 2.0 description as OpenAPI 3.0. The original is changed on the way. */
export function upgrade(document: JsonObject): JsonObject {
  hideData(document);
  const paths = ownEntries(document.paths).map(([path, value]) => {
    const item = resolve(document, value);
    const operations = operationsOfItem(item).map(([method, operation]) => [
      method.toLowerCase(),
      structuredClone(selfContained(document, item, operation)),
    ]);
    return [path, Object.fromEntries(operations)];
  });
  const { produces: _produces, parameters: _parameters, ...rest } = document;
  const upgraded = asObject(
    upgradeFromTwoToThree({
      schemes: document.host ? ['https'] : undefined,
      ...rest,
      paths: Object.fromEntries(paths),
    }),
  );
  // The upgrader drops the description of a Basic or OAuth scheme.
  const schemes = asObject(asObject(upgraded.components).securitySchemes);
  for (const [name, scheme] of entriesOf(document.securityDefinitions))
    asObject(schemes[name]).description = asObject(scheme).description;
  return asObject(JSON.parse(JSON.stringify(upgraded), showData));
}
