import type { Json, JsonObject } from '@lectern/theme/model';
import { asText, entriesOf, isObject, plainText, writeJson } from '../json.ts';
import { resolve } from '../references.ts';
import {
  contentText,
  isFormType,
  isJsonSequenceType,
  isJsonText,
  isJsonType,
  mediaTypesOf,
} from '../request/mediaTypes.ts';
import { exampleOf, statedExample } from '../schema/example.ts';
import { flatten, isFile, type Direction } from '../schema/flatten.ts';
import { withoutUnsentFields } from '../schema/withoutUnsentFields.ts';

export interface Example {
  label?: string;
  value: Json;
  /** The value is text as it is sent, and not data. */
  isSerialised?: boolean;
}

const MAX_ITEMS = 20;
const MAX_LINES = 400;
const MAX_CHARACTERS = 20_000;

const isTextType = (mediaType: string) => /^text\/|xml|yaml|json|javascript|graphql/i.test(mediaType);

/** The examples that a parameter or a media type gives. */
export function statedExamples(document: JsonObject, holder: JsonObject): Example[] {
  if (holder.example !== undefined) return [{ value: holder.example }];
  return entriesOf(holder.examples).flatMap(([name, reference]): Example[] => {
    const { summary, dataValue, value = dataValue, serializedValue } = resolve(document, reference);
    const label = asText(summary) ?? name;
    if (value !== undefined) return [{ label, value }];
    return serializedValue === undefined ? [] : [{ label, value: serializedValue, isSerialised: true }];
  });
}

/** The examples that a parameter gives, itself or in its `content` or its schema. */
export function parameterExamples(document: JsonObject, parameter: JsonObject): Example[] {
  const media = resolve(document, mediaTypesOf(parameter.content)[0]?.[1]);
  // A media type's serialised example is not yet encoded for the parameter's place.
  const ofMedia = statedExamples(document, media).map(({ label, value }) => ({ label, value }));
  const ofSchema = statedExample(flatten(document, [parameter.schema ?? media.schema]));
  const lists = [statedExamples(document, parameter), ofMedia, ofSchema == null ? [] : [{ value: ofSchema }]];
  return lists.find(({ length }) => length > 0) ?? [];
}

/** A parameter's first example, or else a value generated from its schema. */
export function parameterExample(document: JsonObject, parameter: JsonObject): Example {
  const schema = parameter.schema ?? resolve(document, mediaTypesOf(parameter.content)[0]?.[1]).schema;
  const [stated] = parameterExamples(document, parameter);
  return stated?.value == null ? { value: exampleOf(document, schema, 'request') ?? 'string' } : stated;
}

/** A media type's examples. If JSON or a form has none, one is generated from the schema. A file has no examples. */
export function examplesOf(
  document: JsonObject,
  mediaType: string,
  media: JsonObject,
  direction: Direction,
): Example[] {
  const flat = flatten(document, [media.schema]);
  const isData = isJsonType(mediaType) || isFormType(mediaType) || mediaType === '*/*';
  if (!isData && !isTextType(mediaType)) return [];
  const stated = statedExamples(document, media);
  if (stated.length > 0)
    return stated.map((example) =>
      isData && !example.isSerialised
        ? { ...example, value: withoutUnsentFields(document, parsed(example.value), flat, direction) }
        : example,
    );
  const item = media.itemSchema;
  if (isJsonSequenceType(mediaType) && (item ?? media.schema)) {
    const value = exampleOf(document, item ?? media.schema, direction);
    return [{ value: contentText(item ? [value] : value, mediaType), isSerialised: true }];
  }
  const canMakeOne = isData
    ? media.schema !== undefined && !isFile(flat)
    : typeof statedExample(flat) === 'string';
  return canMakeOne ? [{ value: exampleOf(document, media.schema, direction) }] : [];
}

/** JSON is often given as a string of JSON. One with a long number stays as written. */
function parsed(value: Json): Json {
  try {
    return isJsonText(value) && !/\d{16}/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function shorten(value: Json): Json {
  if (Array.isArray(value)) return value.slice(0, MAX_ITEMS).map(shorten);
  return isObject(value)
    ? Object.fromEntries(entriesOf(value).map(([key, item]) => [key, shorten(item)]))
    : value;
}

/** An example as code to read. A huge one is shortened, and says so. */
export function exampleCode(
  value: Json,
  mediaType: string,
): { code: string; language: string; isShortened: boolean } {
  const isJson = isJsonType(mediaType) || typeof value === 'object';
  const write = (shown: Json) =>
    isJson && !isJsonText(shown) ? writeJson(shown, 2) : plainText(shown).trimEnd();
  const whole = write(value);
  const clip = (text: string) => text.slice(0, MAX_CHARACTERS).split('\n').slice(0, MAX_LINES).join('\n');
  const code = clip(whole) === whole ? whole : clip(write(shorten(value)));
  return {
    code,
    language: isJson ? 'json' : (/xml|html|yaml|csv/.exec(mediaType)?.[0] ?? 'text'),
    isShortened: code !== whole,
  };
}
