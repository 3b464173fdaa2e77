import { asText } from '../../model/json.ts';
import type { Operation } from '../../model/operations.ts';

const normalise = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether each word of a filter is in the operation's method, path, summary or id, or in its resource's title. */
export function matchesFilter(
  { method, path, summary, definition }: Operation,
  resource: string,
  filter: string,
): boolean {
  const text = normalise([method, path, summary, asText(definition.operationId), resource].join(' '));
  return normalise(filter)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
