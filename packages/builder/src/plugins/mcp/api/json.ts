// An OpenAPI description is read as untyped JSON, and may have any shape.
import { decodePath } from '@lectern/theme/model';

export type JsonMap = Record<string, unknown>;

export const asMap = (value: unknown): JsonMap =>
  typeof value === 'object' && value !== null ? (value as JsonMap) : {};
export const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** The keys that lead to the target of a `$ref` within the description. */
export const keysOf = (ref: unknown): string[] | undefined =>
  asText(ref)?.startsWith('#/')
    ? decodePath(String(ref))
        .split('/')
        .slice(1)
        .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
    : undefined;

export const valueAt = (document: JsonMap, keys: string[]): unknown =>
  keys.reduce<unknown>(
    (value, key) => (Object.hasOwn(asMap(value), key) ? asMap(value)[key] : undefined),
    document,
  );
