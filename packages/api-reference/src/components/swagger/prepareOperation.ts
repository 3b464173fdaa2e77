import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, entriesOf, isObject, plainText } from '../../model/json.ts';
import { responsesOf, type Operation } from '../../model/operations.ts';
import { isRequiredParameter, parameterKey, schemaOfParameter } from '../../model/parameters.ts';
import { resolve } from '../../model/references.ts';
import { isFormType, isJsonType, isMultipartType, mediaTypesOf } from '../../model/request/mediaTypes.ts';
import { examplesOf, parameterExample, parameterExamples } from '../../model/samples/examples.ts';
import { valueAt, withValueAt } from '../../sandbox/collections/shapes.ts';
import { conform } from '../../sandbox/memory/conform.ts';
import { idFor, type IdField } from '../../sandbox/offers.ts';
import type { Direction } from '../../model/schema/flatten.ts';
import { bodyText } from '../../sandbox/messages.ts';
import { inlineSchema } from './inlineSchema.ts';

/** Keys of a field's schema: what the field starts with, and the hint that it shows while empty. */
export const INITIAL_VALUE = 'x-initial-value';
export const PLACEHOLDER = 'x-placeholder';
/** The field's `IdField` key. */
export const FIELD_KEY = 'x-field-key';
/** Set on a text field that has an object or a list among its variants. The reader types those as JSON. */
export const HAS_STRUCTURE = 'x-has-structure';
/** Set on the file field of a form whose parts are not documented. */
export const ANY_PART = 'x-any-part';

const textOf = (value: Json | undefined) => (value == null ? '' : plainText(value));

const mapValues = (node: Json | undefined, map: (value: JsonObject, key: string) => Json): JsonObject =>
  Object.fromEntries(entriesOf(node).map(([key, value]) => [key, map(asObject(value), key)]));

/** A field cannot hold `null`, and takes text where it could hold several types. */
function fieldType({ type, oneOf, anyOf }: JsonObject): Json {
  const declared =
    type === undefined ? asList(oneOf ?? anyOf).map((variant) => asObject(variant).type) : [type];
  const [first, ...others] = new Set(declared.flat().filter((each) => each !== 'null'));
  return first && others.length === 0 ? first : 'string';
}

/** A required field starts with its example. An optional one starts empty, or every filter would be sent. */
function asField(
  key: string,
  source: JsonObject,
  example: Json | undefined,
  isRequired: boolean,
): JsonObject {
  const { default: fallback, oneOf: _oneOf, anyOf: _anyOf, ...schema } = source;
  const type = fieldType(source);
  const valueOf = (value: Json | undefined) =>
    type === 'array' ? [value ?? []].flat().map(textOf) : textOf(value);
  return {
    ...schema,
    type,
    [FIELD_KEY]: key,
    [HAS_STRUCTURE]:
      asList(source.oneOf ?? source.anyOf).some(
        (each) => asObject(each).type === 'object' || asObject(each).type === 'array',
      ) || undefined,
    [INITIAL_VALUE]: valueOf(isRequired ? example : undefined),
    [PLACEHOLDER]: [valueOf(fallback ?? example)].flat().join('\n') || (schema.format ?? ''),
  };
}

function prepareParameter(document: JsonObject, parameter: JsonObject, ids: IdField[]): JsonObject {
  const { name, description, deprecated, style, explode, allowReserved, content } = parameter;
  const required = isRequiredParameter(parameter);
  const source = schemaOfParameter(parameter);
  const key = parameterKey(parameter);
  // A value that was made up is no use as a hint.
  const example =
    ids.find((field) => field.key === key)?.offers[0]?.id ??
    (required ? parameterExample(document, parameter) : parameterExamples(document, parameter)[0])?.value;
  const inlined = inlineSchema(document, source, 'request');
  // Content is sent as it is typed.
  const schema = asField(key, content ? { type: 'string' } : inlined, example, required);
  return {
    name,
    in: parameter.in,
    required,
    deprecated,
    style,
    explode,
    allowReserved,
    schema,
    description: description ?? inlined.description,
    example: required ? schema[INITIAL_VALUE] : undefined,
  };
}

/** For the sandbox, a form starts with values that it will accept. */
export interface SandboxStart {
  /** These fields start with their first offer. */
  ids: IdField[];
}

/** An example with known ids in place of its own. */
const withIds = (example: Json, ids: IdField[]) =>
  ids.reduce((value, field) => {
    const {
      path,
      offers: [first],
    } = field;
    return path && first && valueAt(value, path) !== undefined
      ? withValueAt(value, path, idFor(field, first.id))
      : value;
  }, example);

/** The fields of a form, with those of its first variant. */
function formFields(type: string, schema: JsonObject = {}): JsonObject | undefined {
  const variant = asObject(asList(schema.oneOf ?? schema.anyOf)[0]);
  const properties = { ...asObject(schema.properties), ...asObject(variant.properties) };
  const required = [...asList(schema.required), ...asList(variant.required)];
  if (Object.keys(properties).length > 0) return { properties, required };
  const file = { type: 'string', format: 'binary', [ANY_PART]: true };
  return isMultipartType(type) ? { properties: { file } } : undefined;
}

function prepareMedia(
  document: JsonObject,
  type: string,
  media: JsonObject,
  direction: Direction,
  start?: SandboxStart,
): JsonObject {
  const schema = media.schema === undefined ? undefined : inlineSchema(document, media.schema, direction);
  const examples = examplesOf(document, type, media, direction).map(({ label, value }) => ({
    label,
    value:
      start && isObject(value)
        ? withIds(conform(document, [media.schema], value, undefined, 'request'), start.ids)
        : value,
  }));
  const first = examples[0]?.value;
  const form = direction === 'request' && isFormType(type) ? formFields(type, schema) : undefined;
  if (form) {
    const properties = mapValues(form.properties, (field, name) =>
      asField(`body.${name}`, field, asObject(first)[name], asList(form.required).includes(name)),
    );
    return { schema: { ...form, type: 'object', properties } };
  }
  if (examples.length > 1) {
    const named = examples.map(({ label, value }, index) => [
      `example ${index}`,
      { summary: label, value: bodyText(value, type) },
    ]);
    // Until the reader has chosen one, Swagger UI asks the schema.
    return {
      schema: { ...schema, [INITIAL_VALUE]: bodyText(first ?? null, type) },
      examples: Object.fromEntries(named),
    };
  }
  // Swagger UI can write XML and YAML from a schema.
  if (!isJsonType(type) && /xml|yaml/.test(type) && typeof first !== 'string') return { schema };
  const fallback = direction === 'request' && isJsonType(type) ? '{}' : '';
  return { schema, example: first === undefined ? fallback : bodyText(first, type) };
}

function prepareContent(
  document: JsonObject,
  content: Json | undefined,
  direction: Direction,
  start?: SandboxStart,
): JsonObject | undefined {
  const types = mediaTypesOf(content).map(([type, media]) => [
    type,
    prepareMedia(document, type, resolve(document, media), direction, start),
  ]);
  return types.length > 0 ? Object.fromEntries(types) : undefined;
}

/**
 * An operation as Swagger UI is given it: complete in itself, of bounded size, and with its examples as text.
 * `start` is given when the form opens for the sandbox.
 */
export function prepareOperation(
  document: JsonObject,
  operation: Operation,
  start?: SandboxStart,
): JsonObject {
  const body = resolve(document, operation.definition.requestBody);
  // A browser sends no body with these, and descriptions such as Stripe's give every GET an empty one.
  const hasBody = !/^(GET|HEAD)$/.test(operation.method) || body.required === true;
  const content = hasBody ? prepareContent(document, body.content, 'request', start) : undefined;
  const prepared = {
    parameters: operation.parameters
      .map((parameter) => prepareParameter(document, parameter, start?.ids ?? []))
      .sort((a, b) => Number(b.required) - Number(a.required)),
    requestBody: content && { description: body.description, required: body.required, content },
    responses: mapValues(Object.fromEntries(responsesOf(document, operation)), (response) => ({
      description: response.description,
      content: prepareContent(document, response.content, 'response'),
      headers: mapValues(response.headers, (reference) => {
        const { description, schema } = resolve(document, reference);
        return { description, type: fieldType(inlineSchema(document, schema, 'response')) };
      }),
    })),
  };
  // This removes the keys whose value is undefined, which Swagger UI would treat as set.
  return JSON.parse(JSON.stringify(prepared));
}
