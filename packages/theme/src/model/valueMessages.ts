// The words for a wrong value, shared by the checks of a config and of a brand.
// Each message is the rest of a sentence that starts with the key.

/**
 * A value as a message shows it. A long string is cut, and a list, object or function is only named.
 * @internal
 */
export function describeValue(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  return typeof value === 'string' ? JSON.stringify(value).slice(0, 60) : String(value);
}

/**
 * For a value that is missing, or is not what is `expected`, such as `a number`.
 * @internal
 */
export function wrongValueMessage(expected: string, value: unknown): string {
  return value === undefined
    ? `is missing. It must be ${expected}.`
    : `must be ${expected}, not ${describeValue(value)}.`;
}

/** Gives the valid key that an unknown one is a typo of, if there is one. */
export type SuggestKey = (key: string, valid: string[]) => string | undefined;

/**
 * For an object with keys that it may not have.
 * @internal
 */
export function unknownKeysMessage(unknown: string[], valid: string[], suggest?: SuggestKey): string {
  const named = unknown.map((key) => {
    const match = suggest?.(key, valid);
    return match ? `"${key}" (did you mean "${match}"?)` : `"${key}"`;
  });
  return `has no key ${named.join(' or ')}. The valid keys are ${valid.join(', ')}.`;
}
