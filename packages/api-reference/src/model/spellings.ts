import type { Json, JsonObject } from '@lectern/theme/model';

export type Holder = JsonObject | Json[];

/** How a number or a boolean was typed, by the object or list that holds it and its key there. */
export type Spellings = WeakMap<Holder, Map<string, string>>;

// A Unicode noncharacter, which real text does not contain.
const SPELLED = '\uFDD6';

/** Stands for a value and its spelling while a file is parsed, when its holder is not known yet. */
export const keepSpelling = (typed: string, value: number | boolean): Json => [SPELLED, typed, value];

/** Puts the values back in their places, and notes their spellings. */
export function takeSpellings(value: Json | undefined, spellings: Spellings): Json | undefined {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) && value[0] === SPELLED) return value[2];
  for (const [key, item] of Object.entries(value)) {
    const taken = takeSpellings(item, spellings);
    if (taken === item || !Array.isArray(item) || typeof item[1] !== 'string') continue;
    Reflect.set(value, key, taken);
    spellings.set(value, (spellings.get(value) ?? new Map()).set(key, item[1]));
  }
  return value;
}
