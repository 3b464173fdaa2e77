import { diffArrays } from 'diff';

/** A stretch that is the same in both lists, or one in which they differ. */
export interface Stretch<Item> {
  isSame: boolean;
  before: Item[];
  after: Item[];
}

/** Time grows with the square of the edits. Past this many, what is left counts as replaced. */
const MAX_EDITS = 1000;

/** Compares two lists by the keys of their items, and cuts them into stretches that are the same or differ. */
export function stretchesOf<Item extends { key: string }>(before: Item[], after: Item[]): Stretch<Item>[] {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start]?.key === after[start]?.key) start++;
  while (start + end < shorter && before.at(-1 - end)?.key === after.at(-1 - end)?.key) end++;
  const middleOf = (items: Item[]) => items.slice(start, items.length - end).map(({ key }) => key);
  const [old, now] = [middleOf(before), middleOf(after)];

  const stretches: Stretch<Item>[] = [];
  let [oldAt, nowAt] = [0, 0];
  function take(isSame: boolean, oldCount: number, nowCount: number) {
    if (oldCount + nowCount === 0) return;
    const [oldItems, newItems] = [
      before.slice(oldAt, (oldAt += oldCount)),
      after.slice(nowAt, (nowAt += nowCount)),
    ];
    const last = stretches.at(-1);
    if (last?.isSame !== isSame) stretches.push({ isSame, before: oldItems, after: newItems });
    else Object.assign(last, { before: last.before.concat(oldItems), after: last.after.concat(newItems) });
  }
  take(true, start, start);
  const changes = old.length > 0 && now.length > 0 && diffArrays(old, now, { maxEditLength: MAX_EDITS });
  if (!changes) take(false, old.length, now.length);
  else
    for (const { added, removed, count } of changes)
      take(!added && !removed, added ? 0 : count, removed ? 0 : count);
  take(true, end, end);
  return stretches;
}

export type Pair<Item> =
  | [before: Item, after: Item]
  | [before: Item, after: undefined]
  | [before: undefined, after: Item];

/** Longer lists are paired piece by piece. */
const MAX_PAIRED = 60;

/** Pairs items in order, so that the sum of the scores is highest. Two items with a score of 0 are never paired. */
export function pairUp<Item>(
  before: Item[],
  after: Item[],
  scoreOf: (before: Item, after: Item, isInPlace: boolean) => number,
): Pair<Item>[] {
  if (before.length * after.length > MAX_PAIRED ** 2 && Math.min(before.length, after.length) > 3) {
    const [oldHalf, nowHalf] = [before.length >> 1, after.length >> 1];
    return [
      ...pairUp(before.slice(0, oldHalf), after.slice(0, nowHalf), scoreOf),
      ...pairUp(before.slice(oldHalf), after.slice(nowHalf), scoreOf),
    ];
  }
  const width = after.length + 1;
  const best = new Float64Array((before.length + 1) * width);
  const bestFrom = (old: number, now: number) => best[old * width + now] ?? 0;
  for (const [old, oldItem] of [...before.entries()].reverse())
    for (const [now, newItem] of [...after.entries()].reverse()) {
      const score = scoreOf(oldItem, newItem, before.length === after.length && old === now);
      const paired = score > 0 ? score + bestFrom(old + 1, now + 1) : 0;
      best[old * width + now] = Math.max(paired, bestFrom(old + 1, now), bestFrom(old, now + 1));
    }

  const pairs: Pair<Item>[] = [];
  for (let [old, now] = [0, 0]; ;) {
    const [oldItem, newItem, here] = [before[old], after[now], bestFrom(old, now)];
    if (oldItem !== undefined && (newItem === undefined || here === bestFrom(old + 1, now)))
      pairs.push([oldItem, undefined]);
    else if (newItem === undefined) return pairs;
    else if (oldItem === undefined || here === bestFrom(old, now + 1)) pairs.push([undefined, newItem]);
    else pairs.push([oldItem, newItem]);
    if (pairs.at(-1)?.[0] !== undefined) old++;
    if (pairs.at(-1)?.[1] !== undefined) now++;
  }
}
