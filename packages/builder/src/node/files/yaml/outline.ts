import { EVENT_ID, getScalarValue, type Event } from 'js-yaml';
import { hideControls, readEvents } from './readEvents.ts';

/** A value, and where it is written. */
export interface OutlineNode {
  event: Event;
  /** The offset of its key, or else of the value itself. An empty list item has none, and gets its list's. */
  start: number;
  /** By key, or by index. */
  children?: Map<string, OutlineNode>;
}

function startOf(event: Event): number {
  if ('start' in event) return event.start;
  if ('valueStart' in event) return event.valueStart;
  return 'anchorStart' in event ? event.anchorStart : -1;
}

/** The positions in YAML that is known to be valid. They are offsets in `text`, which has the lines of the source. */
export function outlineOf(source: string): { root: OutlineNode | undefined; text: string } {
  const { events, text } = readEvents(hideControls(source));
  let next = 0;

  function read(parentStart: number): OutlineNode | undefined {
    const event = events[next++];
    if (!event || event.type === EVENT_ID.POP) return undefined;
    const start = Math.max(startOf(event), parentStart);
    if (event.type === EVENT_ID.SCALAR || event.type === EVENT_ID.ALIAS) return { event, start };
    const children = new Map<string, OutlineNode>();
    for (let item = read(start); item; item = read(start)) {
      const value = event.type === EVENT_ID.MAPPING ? read(start) : undefined;
      if (!value) children.set(String(children.size), item);
      else if (item.event.type === EVENT_ID.SCALAR)
        children.set(getScalarValue(text, item.event), { ...value, start: item.start });
    }
    return { event, start, children };
  }

  // A stray "---" adds an empty document.
  for (let document = read(0); document; document = read(0)) {
    const root = document.children?.get('0');
    if (root?.children) return { root, text };
  }
  return { root: undefined, text };
}
