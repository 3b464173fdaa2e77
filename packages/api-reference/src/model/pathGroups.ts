import type { Operation } from './operations.ts';

const isVariable = (segment: string) => segment.includes('{');
const isVersion = (segment: string) => /^(v\d[\w.]*|[\d.-]+)$/i.test(segment);

/** A path's fixed words, without versions, custom methods and file extensions. */
const segmentsOf = ({ path }: Operation) =>
  path
    .replace(/[?#].*/, '')
    .split('/')
    .filter((segment) => segment && !isVersion(segment))
    .map((segment) => (isVariable(segment) ? '' : segment.replace(/(?<=.)(:.*|\.(json|xml))$/, '')));

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}

/**
 * Operations by the first part of their paths that tells them apart. A part that only holds others, as `issuing` in
 * `/v1/issuing/cards` does, is joined to the next. Those with no such part are under the empty name.
 */
export function groupByPath(operations: Operation[]): Map<string, Operation[]> {
  const all = operations.map((operation) => ({ operation, segments: segmentsOf(operation) }));
  const wordsFrom = (segments: string[], start: number) => segments.slice(start).filter(Boolean);
  // A prefix such as `/api` or `/accounts/{id}` is passed over when nearly every path has it.
  const sharedAt = (depth: number) => {
    const deeper = all.filter(({ segments }) => wordsFrom(segments, depth + 1).length > 0);
    const groups = [...groupBy(deeper, ({ segments }) => segments[depth] ?? '')];
    return groups.find(([, { length }]) => length >= all.length * 0.9)?.[0];
  };
  const prefix: string[] = [];
  for (let next = sharedAt(0); next !== undefined; next = sharedAt(prefix.length)) prefix.push(next);

  const rests = all.map(({ operation, segments }) => {
    const own = segments.findIndex((segment, index) => segment !== prefix[index]);
    const rest = own === -1 ? [segments.findLast(Boolean) ?? ''] : segments.slice(own);
    return { operation, rest: rest.slice(Math.max(rest.findIndex(Boolean), 0)) };
  });
  const named = [...groupBy(rests, ({ rest }) => rest[0] ?? '')].flatMap(([first, members]) => {
    const parts = groupBy(members, ({ rest }) => rest[1] ?? '');
    const isNamespace = !parts.has('') && members.length > parts.size;
    return isNamespace
      ? [...parts].map(([second, part]) => [`${first}/${second}`, part] as const)
      : [[first, members] as const];
  });
  return new Map(named.map(([name, members]) => [name, members.map(({ operation }) => operation)]));
}
