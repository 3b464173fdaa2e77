import type { JsonObject } from '@lectern/theme/model';
import { listOperations, type Operation } from '../operations.ts';
import type { Change, ChangedOperation, Finding } from './change.ts';
import { compareOperation } from './compareOperation.ts';
import { SchemaComparer } from './SchemaComparer.ts';

const exactKey = ({ kind, method, path }: Operation) => `${kind} ${method} ${path}`;
/** Clients do not see the names of a path's parameters. */
const looseKey = (operation: Operation) => exactKey(operation).replace(/\{[^{}]+\}/g, '{}');

/** For each new operation its old version, and the old ones that have no new version. */
function pairOperations(before: Operation[], after: Operation[]) {
  const earlier = new Map<Operation, Operation>();
  const removed = new Set(before);
  for (const keyOf of [exactKey, looseKey]) {
    const byKey = new Map([...removed].map((operation) => [keyOf(operation), operation]));
    for (const operation of after) {
      const old = byKey.get(keyOf(operation));
      if (old && !earlier.has(operation) && removed.delete(old)) earlier.set(operation, old);
    }
  }
  return { earlier, removed };
}

const keyOf = ({ kind, isBreaking, part, status, schema, field, keyword, from, to, values }: Finding) =>
  [kind, isBreaking, part, status, schema, field, keyword, from, to, values].join('\n');

const rankOf = ({ isBreaking, kind, part }: Change) =>
  (isBreaking ? 0 : 3) + (kind.startsWith('operation') ? 0 : part === 'operation' ? 1 : 2);

/**
 * What changed between two bundled OpenAPI 3 descriptions, breaking changes first. A change that several operations
 * share is listed once. It reads nothing else, and changes neither.
 */
export function compareDescriptions(before: JsonObject, after: JsonObject): Change[] {
  const operations = listOperations(after);
  const { earlier, removed } = pairOperations(listOperations(before), operations);
  const comparison = { before, after, schemas: new SchemaComparer(before, after) };
  const changes = new Map<string, Change>();

  function record({ method, path, kind, summary }: Operation, findings: Finding[]) {
    const operation: ChangedOperation = { method, path, kind, summary };
    for (const finding of findings) {
      const key = keyOf(finding);
      const change = changes.get(key) ?? { ...finding, operations: [] };
      if (change.operations.at(-1) !== operation) change.operations.push(operation);
      changes.set(key, change);
    }
  }

  for (const old of removed) record(old, [{ kind: 'operationRemoved', part: 'operation', isBreaking: true }]);
  for (const now of operations) {
    const old = earlier.get(now);
    record(
      now,
      old
        ? compareOperation(comparison, old, now)
        : [{ kind: 'operationAdded', part: 'operation', isBreaking: false }],
    );
  }
  return [...changes.values()].toSorted((a, b) => rankOf(a) - rankOf(b));
}
