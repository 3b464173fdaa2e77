import { decodePath, type Json, type JsonObject } from '@lectern/theme/model';
import { asObject, isObject } from './json.ts';

/** The keys of a JSON pointer. By default the pointer is percent-encoded, as in a `$ref`. */
export const stepsOf = (pointer: string, decode: (step: string) => string = decodePath) =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => decode(step).replaceAll('~1', '/').replaceAll('~0', '~'));

/** What a `$ref` within a bundled description points at. */
export function lookUp(document: Json, reference: string): Json | undefined {
  if (!reference.startsWith('#/')) return undefined;
  return stepsOf(reference).reduce<Json | undefined>(
    (value, step) =>
      Array.isArray(value)
        ? value[Number(step)]
        : isObject(value) && Object.hasOwn(value, step)
          ? value[step]
          : undefined,
    document,
  );
}

export const nameOf = (reference: string) => stepsOf(reference).at(-1) ?? reference;

/** An object with its `$ref` followed. What stands beside a `$ref` wins. */
export function resolve(document: JsonObject, value: Json | undefined): JsonObject {
  let resolved = asObject(value);
  const followed = new Set<string>();
  while (typeof resolved.$ref === 'string' && !followed.has(resolved.$ref)) {
    const { $ref, ...beside } = resolved;
    followed.add($ref);
    resolved = { ...asObject(lookUp(document, $ref)), ...beside };
  }
  return resolved;
}
