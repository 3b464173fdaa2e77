import type { Json, JsonObject } from '@lectern/theme/model';
import { asObject, entriesOf } from '../../model/json.ts';
import type { Collection } from '../collections/collection.ts';
import { fieldsOf, NO_SHAPE, type DataShape } from '../collections/shapes.ts';
import { conform, sampleOf, withoutWriteOnly } from './conform.ts';
import { isOpen } from './fill.ts';

/** Shows items as one response does. A list often has fewer fields than an item's own path, and some responses more. */
export function presenter(
  document: JsonObject,
  collection: Collection,
  view: DataShape,
): (item: JsonObject) => Json {
  const fields = fieldsOf(document, view);
  const example = asObject(sampleOf(document, view));
  const isKnown = (name: string) =>
    [collection.item, collection.creation?.request ?? NO_SHAPE].some((shape) =>
      fieldsOf(document, shape).has(name),
    );
  const extras = Object.fromEntries(entriesOf(example).filter(([name]) => !isKnown(name)));
  const showsAll = isOpen(document, view);
  return (item) => {
    const all = new Map([...entriesOf(extras), ...entriesOf(item)]);
    // In the order of the example, which is how the reference shows them.
    const names = new Set([...Object.keys(example), ...all.keys()]);
    const shown = [...names].filter((name) => all.has(name) && (showsAll || fields.has(name)));
    const value = Object.fromEntries(shown.map((name) => [name, all.get(name)]));
    return conform(document, view.schemas, withoutWriteOnly(document, view, value), example);
  };
}
