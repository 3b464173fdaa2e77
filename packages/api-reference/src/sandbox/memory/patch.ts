import type { Json, JsonObject } from '@lectern/theme/model';
import { asObject, asText, entriesOf, isObject, writeJson } from '../../model/json.ts';
import { stepsOf } from '../../model/references.ts';
import { valueAt } from '../collections/shapes.ts';

/** Objects are merged at any depth. Anything else, a list too, is replaced. */
export function merged(old: JsonObject, changes: JsonObject): JsonObject {
  const changed = entriesOf(changes).map(([name, value]): [string, Json] => {
    const before = valueAt(old, [name]);
    return [name, isObject(value) && isObject(before) ? merged(before, value) : value];
  });
  return { ...old, ...Object.fromEntries(changed) };
}

/** The pointers of a patch are not percent-encoded. */
const keysOf = (pointer: Json | undefined) => stepsOf(asText(pointer) ?? '', (step) => step);

const partOf = (value: Json | undefined, step: string) =>
  Array.isArray(value) ? value[Number(step)] : valueAt(value, [step]);

/** A copy with one part put in, or taken out where `part` is undefined. It is undefined if there is no such place. */
function changedAt(
  value: Json | undefined,
  [step, ...rest]: string[],
  part: Json | undefined,
  inserts: boolean,
): Json | undefined {
  if (step === undefined) return part;
  const isLast = rest.length === 0;
  const old = partOf(value, step);
  if (old === undefined && !(isLast && inserts)) return undefined;
  const next = changedAt(old, rest, part, inserts);
  if (next === undefined && !isLast) return undefined;
  if (!Array.isArray(value)) return isObject(value) ? { ...value, [step]: next } : undefined;
  const index = step === '-' ? value.length : Number(step);
  if (!(index >= 0 && index <= value.length)) return undefined;
  return value.toSpliced(index, isLast && inserts ? 0 : 1, ...(next === undefined ? [] : [next]));
}

/** Applies a JSON Patch (RFC 6902). A step that cannot be applied gives its path instead. */
export function patched(old: JsonObject, steps: Json[]): JsonObject | string {
  let value: Json | undefined = old;
  for (const { op, path, from, value: given } of steps.map(asObject)) {
    const at = keysOf(path);
    const source: Json | undefined = keysOf(from).reduce(partOf, value);
    if (op === 'add' || op === 'replace') value = changedAt(value, at, given ?? null, op === 'add');
    else if (op === 'remove') value = changedAt(value, at, undefined, false);
    else if ((op === 'copy' || op === 'move') && source !== undefined)
      value = changedAt(
        op === 'move' ? changedAt(value, keysOf(from), undefined, false) : value,
        at,
        source,
        true,
      );
    else if (op !== 'test' || writeJson(at.reduce(partOf, value) ?? null) !== writeJson(given ?? null))
      value = undefined;
    if (!isObject(value)) return asText(path) ?? '/';
  }
  return asObject(value);
}
