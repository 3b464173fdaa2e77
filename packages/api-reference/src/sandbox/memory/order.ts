import type { Json, JsonObject } from '@lectern/theme/model';
import { plainText } from '../../model/json.ts';
import { plainName, splitName } from '../collections/names.ts';
import { valueAt, type DataShape } from '../collections/shapes.ts';
import { compare, fieldNamed } from './filter.ts';

const ORDERS =
  /^(o|sort|sorting|sortby|sortfield|sortkey|sortcolumn|order|ordering|orderby|sortorder|direction|dir|sortdir|sortdirection|orderdirection)$/;
const DIRECTION = /^(asc|desc)(ending)?$/;

export interface Order {
  sort<Item extends { value: JsonObject }>(items: Item[]): Item[];
  /** The names of the parameters that it follows. */
  used: string[];
}

/** The order that a query asks for, as in `sort=-name`, `order_by=name desc` or `sort=name&direction=desc`. */
export function orderFor(document: JsonObject, item: DataShape, query: Map<string, Json>): Order {
  const keys: { path: string[]; isReversed: boolean }[] = [];
  const used: string[] = [];
  let reversesAll = false;
  for (const [name, value] of query) {
    if (!ORDERS.test(plainName(name))) continue;
    for (const term of [value].flat().flatMap((each) => plainText(each).split(','))) {
      const words = splitName(term);
      const isReversed = term.trim().startsWith('-') || words.some((word) => /^desc(ending)?$/.test(word));
      const rest = words.filter((word) => !DIRECTION.test(word));
      const path = fieldNamed(document, item, rest);
      if (path) keys.push({ path, isReversed });
      else if (rest.length === 0) reversesAll = isReversed;
      if (path ?? rest.length === 0) used.push(name);
    }
  }

  function byKeys(a: JsonObject, b: JsonObject): number {
    for (const { path, isReversed } of keys) {
      const [first, second] = [valueAt(a, path), valueAt(b, path)];
      // An item with no value comes last.
      if ((first == null) !== (second == null)) return first == null ? 1 : -1;
      const difference = compare(first ?? '', second ?? '');
      if (difference !== 0) return isReversed === reversesAll ? difference : -difference;
    }
    return 0;
  }

  return {
    used,
    sort(items) {
      if (keys.length > 0) return items.toSorted((a, b) => byKeys(a.value, b.value));
      // A direction alone is by age, and the newest item is first already.
      return used.length > 0 && !reversesAll ? items.toReversed() : items;
    },
  };
}
