import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, entriesOf, plainText } from '../../model/json.ts';
import type { Operation } from '../../model/operations.ts';
import { resolve } from '../../model/references.ts';
import {
  examplesOf,
  isFormType,
  isJsonType,
  mediaTypesOf,
  statedExamples,
} from '../../model/samples/examples.ts';
import { exampleOf, statedExample } from '../../model/schema/example.ts';
import { flatten, type Direction } from '../../model/schema/flatten.ts';
import { bodyText } from '../../sandbox/messages.ts';
import { responsesOf } from '../../sandbox/responses.ts';
import { schemaOfParameter } from '../../sandbox/readParameter.ts';
import { inlineSchema } from './inlineSchema.ts';

/** Keys of a field's schema: what the field starts with, and the hint that it shows while empty. */
export const INITIAL_VALUE = 'x-initial-value';
export const PLACEHOLDER = 'x-placeholder';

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
function asField(source: JsonObject, example: Json | undefined, isRequired: boolean): JsonObject {
  const { default: fallback, oneOf: _oneOf, anyOf: _anyOf, ...schema } = source;
  const type = fieldType(source);
  const valueOf = (value: Json | undefined) =>
    type === 'array' ? [value ?? []].flat().map(textOf) : textOf(value);
  return {
    ...schema,
    type,
    [INITIAL_VALUE]: valueOf(isRequired ? example : undefined),
    [PLACEHOLDER]: [valueOf(fallback ?? example)].flat().join('\n') || (schema.format ?? ''),
  };
}

function prepareParameter(document: JsonObject, parameter: JsonObject): JsonObject {
  const { name, description, deprecated, style, explode, allowReserved, content } = parameter;
  const required = parameter.required === true || parameter.in === 'path';
  const source = schemaOfParameter(parameter);
  const [stated] = [parameter, mediaTypesOf(content)[0]?.[1] ?? {}].flatMap((holder) =>
    statedExamples(document, holder),
  );
  // A value that was made up is no use as a hint.
  const example =
    stated?.value ??
    (required
      ? exampleOf(document, source ?? { type: 'string' }, 'request')
      : statedExample(flatten(document, [source])));
  const inlined = inlineSchema(document, source, 'request');
  // Content is sent as it is typed.
  const schema = asField(content ? { type: 'string' } : inlined, example, required);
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

function prepareMedia(
  document: JsonObject,
  type: string,
  media: JsonObject,
  direction: Direction,
): JsonObject {
  const schema = media.schema === undefined ? undefined : inlineSchema(document, media.schema, direction);
  const examples = examplesOf(document, type, media, direction);
  const first = examples[0]?.value;
  if (direction === 'request' && isFormType(type) && schema?.properties) {
    const properties = mapValues(schema.properties, (field, name) =>
      asField(field, asObject(first)[name], asList(schema.required).includes(name)),
    );
    return { schema: { ...schema, type: 'object', properties }, encoding: media.encoding };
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
): JsonObject | undefined {
  const types = mediaTypesOf(content).map(([type, media]) => [
    type,
    prepareMedia(document, type, media, direction),
  ]);
  return types.length > 0 ? Object.fromEntries(types) : undefined;
}

/** An operation as Swagger UI is given it: complete in itself, of bounded size, and with its examples as text. */
export function prepareOperation(document: JsonObject, operation: Operation): JsonObject {
  const body = resolve(document, operation.definition.requestBody);
  const content = prepareContent(document, body.content, 'request');
  const prepared = {
    parameters: operation.parameters
      .map((parameter) => prepareParameter(document, parameter))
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
  // Swagger UI takes a key for a value, even where that is undefined.
  return JSON.parse(JSON.stringify(prepared));
}
