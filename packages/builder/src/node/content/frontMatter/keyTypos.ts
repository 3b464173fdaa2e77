import type { JsonObject } from '@lectern/theme/model';
import { distance } from 'fastest-levenshtein';
import type { Place, Problem } from '../../model/problem.ts';
import { flagOf, HIDING_KEYS, PAGE_KEYS } from './schema.ts';

/** Without capitals, separators and invisible characters. */
const lettersOf = (key: string) =>
  key
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const KEYS_BY_LETTERS = new Map([
  ...PAGE_KEYS.map((key) => [lettersOf(key), key] as const),
  ...Object.entries({ isdraft: 'draft', isunlisted: 'unlisted', unlist: 'unlisted' }),
]);

/** Keys of other tools, and plain words, that are one letter away from a key of ours. */
const OTHER_KEYS = new Set(['images', 'formats', 'drift', 'tabs', 'data']);

function hasSwappedPair(typed: string, key: string): boolean {
  const at = key.split('').findIndex((letter, index) => letter !== typed[index]);
  return typed === key.slice(0, at) + key.charAt(at + 1) + key.charAt(at) + key.slice(at + 2);
}

/** Stricter than `nearest`, because here an unknown key is no fault by itself. */
function isTypo(typed: string, key: string): boolean {
  if (key.length < 4) return false;
  if (hasSwappedPair(typed, key)) return true;
  // Many real words differ from a short key only in their first letter, so that is not a typo.
  if (key.length < 8 && typed[0] !== key[0] && typed !== key.slice(1)) return false;
  return distance(typed, key) <= (key.length < 11 ? 1 : 2);
}

/** The key of ours that `typed` is a typo for, if it is one. */
export function keyMeantBy(typed: string): string | undefined {
  if (OTHER_KEYS.has(typed)) return undefined;
  const letters = lettersOf(typed);
  return KEYS_BY_LETTERS.get(letters) ?? [...KEYS_BY_LETTERS].find(([key]) => isTypo(letters, key))?.[1];
}

const noEffect = (key: string, meant: string, place: Place): Problem => ({
  ...place,
  kind: 'warning',
  message: `"${key}" is not a front matter key, so it has no effect. Did you mean "${meant}"?`,
});

/** A misspelled key gets a warning, or an error where it would publish a page that was meant to be hidden. */
export function keyTypos(written: JsonObject, placeOf: (key: string) => Place): Problem[] {
  return Object.entries(written).flatMap(([key, value]): Problem[] => {
    const meant = PAGE_KEYS.includes(key) ? undefined : keyMeantBy(key);
    // Beside the real key, a similar one is the site's own.
    if (!meant || (written[meant] ?? '') !== '') return [];
    const hides = HIDING_KEYS.includes(meant);
    if (hides && flagOf(value) === true) {
      const message = `"${key}" is not a front matter key, so this page would be published. Write "${meant}". If the key is your own, add "${meant}: false".`;
      return [{ ...placeOf(key), message }];
    }
    // A value that is neither yes nor no, as in `drafts: [a, b]`, shows that the key has another purpose.
    if (hides && flagOf(value) === undefined && lettersOf(key) !== meant) return [];
    return [noEffect(key, meant, placeOf(key))];
  });
}

/** Warns of typos in the `keys` that a plugin reads. */
export function pluginKeyTypos(
  written: JsonObject,
  keys: string[],
  placeOf: (key: string) => Place,
): Problem[] {
  const isUnknown = (key: string) => !keys.includes(key) && !PAGE_KEYS.includes(key) && !OTHER_KEYS.has(key);
  return Object.keys(written)
    .filter(isUnknown)
    .flatMap((key) => {
      const meant = keys.find((known) => isTypo(lettersOf(key), lettersOf(known)));
      return meant && !(meant in written) ? noEffect(key, meant, placeOf(key)) : [];
    });
}
