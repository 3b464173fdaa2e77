// Paging where the sandbox has no data, so the list is made up from the example. `memory/page.ts` pages stored items.
import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asText, entriesOf, exactNumber, isExactNumber, isObject, plainText } from '../model/json.ts';
import type { Operation } from '../model/operations.ts';
import { flatten } from '../model/schema/flatten.ts';
import { queryOf, withoutQuery, type ApiRequest } from './messages.ts';

/** The list that the sandbox pages through is this long, unless the example gives a total beyond its own items. */
const DEFAULT_TOTAL = 25;
export const DEFAULT_PAGE_SIZE = 10;
const MAX_TOTAL = 10_000;

const SCHEMES = [
  { position: /^page([_-]?number)?$/i, size: /^(page[_-]?size|per[_-]?page|size|limit)$/i, byPage: true },
  { position: /^(offset|skip)$/i, size: /^limit$/i, byPage: false },
];
const TOTAL = /^(count|total([_-]?(count|items|results))?)$/i;
const ITEMS = /^(results|items|data)$/;

const nameOf = (parameter: JsonObject | undefined) => asText(parameter?.name) ?? '';

/** A copy of an item that can be told from the others by its id. */
function numbered(item: Json, by: number): Json {
  if (by === 0 || !isObject(item)) return item;
  const copy = { ...item };
  for (const key of ['id', 'uuid', 'pk']) {
    const id = item[key];
    if (typeof id === 'number') copy[key] = id + by;
    if (typeof id !== 'string') continue;
    const digits = plainText(id).slice(0, -4) + String(by).padStart(4, '0');
    copy[key] = isExactNumber(id) ? exactNumber(digits) : digits;
  }
  return copy;
}

/**
 * The page that a request asks for, of a list made by repeating the example's items.
 * It is `'missing'` for a page that is not there, and undefined where the operation has no paging.
 */
export function pageOfExample(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  example: Json | undefined,
): JsonObject | Json[] | 'missing' | undefined {
  const named = (pattern: RegExp) =>
    operation.parameters.find((parameter) => parameter.in === 'query' && pattern.test(nameOf(parameter)));
  const scheme = SCHEMES.find(({ position }) => named(position));
  const position = scheme && named(scheme.position);
  const envelope = isObject(example) ? example : undefined;
  const lists = Object.keys(envelope ?? {}).filter((key) => Array.isArray(envelope?.[key]));
  const listKey = lists.find((key) => ITEMS.test(key)) ?? lists[0] ?? '';
  const items = asList(envelope ? envelope[listKey] : example);
  const { types, keywords } = flatten(document, [position?.schema]);
  // A position that is text is a cursor, which the sandbox cannot follow.
  if (!position || items.length === 0 || types.includes('string')) return undefined;

  const query = queryOf(request);
  const valueOf = (parameter: JsonObject | undefined, fallback: number) =>
    Math.trunc(
      Number(
        (parameter && query.get(nameOf(parameter))) ??
          flatten(document, [parameter?.schema]).keywords.default ??
          fallback,
      ),
    );
  const sizeParameter = named(scheme.size);
  const askedSize = valueOf(sizeParameter, DEFAULT_PAGE_SIZE);
  const size = askedSize > 0 ? askedSize : DEFAULT_PAGE_SIZE;
  const first = !scheme.byPage || keywords.minimum === 0 || keywords.default === 0 ? 0 : 1;
  const at = valueOf(position, first);
  const start = scheme.byPage ? (at - first) * size : at;

  const totalKey = Object.keys(envelope ?? {}).find((key) => TOTAL.test(key));
  const stated = Number(envelope?.[totalKey ?? '']);
  const total = Math.max(items.length, stated > items.length ? Math.min(stated, MAX_TOTAL) : DEFAULT_TOTAL);
  const hasLinks = envelope !== undefined && 'next' in envelope;
  if (!(start >= 0) || (start >= total && scheme.byPage && hasLinks)) return 'missing';

  const page = Array.from({ length: Math.min(size, total - start) }, (_, offset) => {
    const index = start + offset;
    return numbered(items[index % items.length] ?? null, index < items.length ? 0 : index);
  });
  if (!envelope) return page;

  function link(target: number) {
    query.set(nameOf(position), String(target));
    return `${withoutQuery(request)}?${query}`;
  }
  const step = scheme.byPage ? 1 : size;
  const previous = start > 0 ? link(Math.max(first, at - step)) : null;
  const updates = new Map<Json | undefined, Json>([
    [listKey, page],
    [totalKey, total],
    [position.name, at],
    [sizeParameter?.name, size],
    ['next', start + size < total ? link(at + step) : null],
    ['previous', previous],
    ['prev', previous],
  ]);
  return Object.fromEntries(
    entriesOf(envelope).map(([key, value]) => [key, updates.has(key) ? updates.get(key) : value]),
  );
}
