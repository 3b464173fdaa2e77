import { EVENT_ID, getScalarValue, type Event } from 'js-yaml';

interface OpenValue {
  /** Only a map has them. */
  keys?: Set<string>;
  count: number;
}

/** Each key that is repeated in its map, with its offset in `text`. */
export function repeatedKeys(events: Event[], text: string): { key: string; offset: number }[] {
  const repeated: { key: string; offset: number }[] = [];
  const open: OpenValue[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    const keys = parent && parent.count++ % 2 === 0 ? parent.keys : undefined;
    if (event.type === EVENT_ID.SCALAR && keys) {
      const key = getScalarValue(text, event);
      if (keys.has(key)) repeated.push({ key, offset: event.valueStart });
      keys.add(key);
    } else if (event.type !== EVENT_ID.SCALAR && event.type !== EVENT_ID.ALIAS)
      open.push({ keys: event.type === EVENT_ID.MAPPING ? new Set() : undefined, count: 0 });
  }
  return repeated;
}
