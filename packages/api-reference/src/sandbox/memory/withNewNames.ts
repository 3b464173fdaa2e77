import type { JsonObject } from '@lectern/theme/model';
import { entriesOf, isExactNumber, isObject } from '../../model/json.ts';
import { isIdName } from '../collections/names.ts';

/** A copy of an example for another item. The old id and names are replaced in its links and other text. */
export function withNewNames(
  example: JsonObject,
  changes: [from: string | undefined, to: string | undefined][],
): JsonObject {
  const replacements = new Map(
    changes.flatMap(([from, to]) => (from && to && from !== 'string' && from !== to ? [[from, to]] : [])),
  );
  if (replacements.size === 0) return example;
  const words = [...replacements.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    // A number or a short word counts only as a segment of a link.
    .map((text) =>
      /^\d+$|^.{1,3}$/.test(text) ? `(?<=/)${text}(?![\\w-])` : `(?<![a-zA-Z\\d])${text}(?![a-zA-Z\\d])`,
    );
  const pattern = new RegExp(words.join('|'), 'g');
  const inText = (text: string) =>
    text.replace(pattern, (found) => {
      const replacement = replacements.get(found) ?? found;
      return text.includes('/') ? encodeURI(replacement.toWellFormed()) : replacement;
    });
  const within = (object: JsonObject): JsonObject =>
    Object.fromEntries(
      entriesOf(object).map(([name, value]) => {
        if (typeof value === 'string' && !isExactNumber(value) && !isIdName(name))
          return [name, inText(value)];
        // An object with an id is another item, and keeps its names.
        return [name, isObject(value) && !('id' in value) ? within(value) : value];
      }),
    );
  return within(example);
}
