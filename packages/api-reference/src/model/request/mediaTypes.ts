import type { Json, JsonObject } from '@lectern/theme/model';
import { entriesOf, isObject, plainText, writeJson } from '../json.ts';

export const isJsonType = (mediaType: string) => /[/+-]json\b(?!-seq)/i.test(mediaType);
export const isMultipartType = (mediaType: string) => /^multipart\//i.test(mediaType);
export const isUrlEncodedType = (mediaType: string) => /^application\/x-www-form-urlencoded/i.test(mediaType);
export const isFormType = (mediaType: string) => isMultipartType(mediaType) || isUrlEncodedType(mediaType);
export const isJsonSequenceType = (mediaType: string) =>
  /[/+](x-)?(jsonl|jsonlines|ndjson|json-seq)\b/i.test(mediaType);

/** JSON is often given as a string of JSON. */
export const isJsonText = (value: Json): value is string =>
  typeof value === 'string' && /^\s*[[{]/.test(value);

/** Data as the text of a media type. */
export function contentText(value: Json, mediaType: string): string {
  if (isJsonSequenceType(mediaType) && typeof value === 'object') {
    const start = /json-seq/i.test(mediaType) ? '\u001E' : '';
    return (Array.isArray(value) ? value : [value]).map((item) => `${start}${writeJson(item)}\n`).join('');
  }
  return isJsonType(mediaType) && !isJsonText(value) ? writeJson(value) : plainText(value);
}

/** The one type to send, where a description allows a list or a range such as `image/*`. A file's own type chooses. */
export function chooseType(allowed: string, fallback: string, ownType = ''): string {
  const types = allowed.split(/,(?=\s*[\w*.+-]+\/)/).map((type) => type.trim());
  const fits = (type: string) =>
    type.includes('*') ? ownType.startsWith(type.slice(0, type.indexOf('*'))) : type === ownType;
  if (ownType && types.some(fits)) return ownType;
  return types.find((type) => type && !type.includes('*')) ?? (ownType || fallback);
}

/** A `content` map, with JSON first. */
export function mediaTypesOf(content: Json | undefined): [string, JsonObject][] {
  return entriesOf(content)
    .map(([type, media]): [string, JsonObject] => [type, isObject(media) ? media : {}])
    .sort(([a], [b]) => Number(isJsonType(b)) - Number(isJsonType(a)));
}
