import { setImmediate } from 'node:timers/promises';

export type Progress = (step: string, done?: number, total?: number) => void;

const PAGES_PER_TURN = 50;

/** Works through pages, pausing now and then to handle Ctrl+C and messages from other threads. */
export async function eachPage<Item>(
  items: Item[],
  work: (item: Item, index: number) => unknown,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index % PAGES_PER_TURN === 0) await setImmediate();
    await work(item, index);
  }
}
