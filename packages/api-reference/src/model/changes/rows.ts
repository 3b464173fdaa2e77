import type { Change } from './change.ts';

/** Changes that a page shows as one: the same thing happened to several fields of the same operations. */
export interface Row {
  change: Change;
  /** Such as `Customer.email`, one for each change. A change to a whole body or operation has none. */
  names: string[];
}

const MAX_NAMES = 20;

const nameOf = ({ schema, field = '' }: Change) =>
  [schema, field].filter(Boolean).join(field.startsWith('[]') ? '' : '.');

export function rowsOf(changes: Change[]): Row[] {
  const open = new Map<string, Row>();
  return changes.flatMap((change) => {
    const name = nameOf(change);
    if (!name) return { change, names: [] };
    const operations = change.operations.map(({ method, path }) => method + path);
    const key = JSON.stringify({ ...change, field: undefined, operations });
    const row = open.get(key);
    if (row && row.names.length < MAX_NAMES) {
      row.names.push(name);
      return [];
    }
    const next = { change, names: [name] };
    open.set(key, next);
    return next;
  });
}
