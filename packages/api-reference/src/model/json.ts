import type { Json, JsonObject } from '@lectern/theme/model';

// Any value in a description may have the wrong type. These read it as what it should be, or as nothing.
export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asList = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
export const asText = (value: Json | undefined): string | undefined =>
  (typeof value === 'string' || typeof value === 'number' ? plainText(value).trim() : '') || undefined;

export function entriesOf(value: Json | undefined): [string, Json][] {
  return Object.entries(asObject(value)).flatMap(([key, item]) => (item === undefined ? [] : [[key, item]]));
}

/** A map's entries without its `x-` extensions. */
export const ownEntries = (value: Json | undefined) =>
  entriesOf(value).filter(([key]) => !key.startsWith('x-'));

// A Unicode noncharacter, which real text does not contain.
const EXACT = '\uFDD2';

/** Stands for a number that JavaScript would round, such as 9007199254740993. */
export const exactNumber = (digits: string) => EXACT + digits;
export const isExactNumber = (value: unknown) => typeof value === 'string' && value.startsWith(EXACT);

/** Turns exact numbers back into numbers, in JSON or in code that quotes as JSON does. */
const writeExactNumbers = (code: string) => code.replace(/"\uFDD2([^"]*)"/g, '$1').replaceAll(EXACT, '');

export const writeJson = (value: Json, indent?: number) =>
  writeExactNumbers(JSON.stringify(value, null, indent));

/** A value as it is typed in a URL or a form: text has no quotes. */
export const plainText = (value: Json) =>
  typeof value === 'string' ? value.replaceAll(EXACT, '') : writeJson(value);

/** The same for display, where empty text would be invisible. */
export const displayText = (value: Json) => (value === '' ? writeJson(value) : plainText(value));
