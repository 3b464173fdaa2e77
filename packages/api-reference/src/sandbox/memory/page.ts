import type { Json, JsonObject } from '@lectern/theme/model';
import { asText } from '../../model/json.ts';
import type { Operation } from '../../model/operations.ts';
import { flatten } from '../../model/schema/flatten.ts';
import { plainName } from '../collections/names.ts';
import { queryOf, withoutQuery, type ApiRequest } from '../messages.ts';
import { DEFAULT_PAGE_SIZE } from '../pageOfExample.ts';
import type { Item } from './data.ts';

const SIZE =
  /^(pagesize|perpage|itemsperpage|size|limit|pagelimit|maxresults|maxitems|count|top|take|pagelen)$/;
const NUMBER = /^(page|pagenumber|pagenum|pageno|pageindex)$/;
const OFFSET = /^(offset|pageoffset|skip|start|startat|startindex)$/;
const AFTER =
  /^((page|start|next)?cursor|(page|next|nextpage|continuation)token|continue|marker|(page|starting)?after|afterid|page|offset)$/;
const BEFORE = /^((page|ending)?before|beforeid)$/;

/** Where another page starts: the value for the paging parameter, and the whole URL. */
export interface PageLink {
  position: string | number;
  url: string;
}

export interface Page {
  items: Item[];
  total: number;
  start: number;
  size: number;
  /** The number of this page, as the API counts. */
  number: number;
  /** Pages are found by the id of an item. */
  hasCursor: boolean;
  links: Partial<Record<'self' | 'first' | 'previous' | 'next' | 'last', PageLink>>;
  /** The names of the parameters that it follows. */
  used: string[];
}

function pagingParameters(document: JsonObject, operation: Operation) {
  const all = operation.parameters
    .filter((parameter) => parameter.in === 'query')
    .map(({ name, schema }) => {
      const { types, keywords } = flatten(document, [schema]);
      const isNumber = !types.includes('string') || /^\d+$/.test(asText(keywords.default) ?? '');
      return { name: asText(name) ?? '', types, keywords, isNumber };
    })
    .filter(
      ({ types, keywords }) => !types.includes('boolean') && !/date/.test(asText(keywords.format) ?? ''),
    );
  const named = (pattern: RegExp, among = all) => among.find(({ name }) => pattern.test(plainName(name)));
  const numbers = all.filter(({ isNumber }) => isNumber);
  const [byNumber, byOffset] = [named(NUMBER, numbers), named(OFFSET, numbers)];
  const others = all.filter((each) => each !== byNumber && each !== byOffset);
  return {
    sized: named(SIZE),
    byNumber,
    byOffset,
    after: named(AFTER, others),
    before: named(BEFORE, others),
  };
}

/** The page that a request asks for, by number, offset or cursor. It is undefined if there can be no such page. */
export function pageFor(
  document: JsonObject,
  operation: Operation,
  request: ApiRequest,
  query: Map<string, Json>,
  all: Item[],
): Page | undefined {
  const parameters = pagingParameters(document, operation);
  const { sized, byNumber, byOffset, after, before } = parameters;
  const given = (parameter: typeof sized) => asText(parameter && query.get(parameter.name));
  const numberOf = (parameter: typeof sized, fallback: number) =>
    Math.trunc(Number(given(parameter) ?? parameter?.keywords.default ?? fallback));
  const by = [after, before, byOffset, byNumber].find(given) ?? byNumber ?? byOffset ?? after;
  const hasCursor = by !== undefined && (by === after || by === before);

  const total = all.length;
  const usual = by ? DEFAULT_PAGE_SIZE : Math.max(total, 1);
  const size = numberOf(sized, usual) > 0 ? numberOf(sized, usual) : usual;
  const base =
    (byNumber?.keywords.minimum === 0 && byNumber.keywords.default !== 1) || byNumber?.keywords.default === 0
      ? 0
      : 1;
  const cursor = hasCursor && given(by) ? all.findIndex(({ id }) => id === given(by)) : undefined;
  if (cursor === -1) return undefined;
  const isBackward = cursor !== undefined && by === before;
  let start = cursor === undefined ? 0 : isBackward ? Math.max(0, cursor - size) : cursor + 1;
  if (by && !hasCursor) start = by === byNumber ? (numberOf(by, base) - base) * size : numberOf(by, 0);
  if (!(start >= 0)) return undefined;
  const end = isBackward ? cursor : start + size;

  /** The page that starts at this index. */
  function linkTo(index: number): PageLink {
    const search = queryOf(request);
    const position = hasCursor
      ? (all[index - 1]?.id ?? '')
      : by === byNumber
        ? Math.floor(index / size) + base
        : index;
    const name = (hasCursor ? (after ?? by) : by)?.name;
    if (before) search.delete(before.name);
    if (name && position === '') search.delete(name);
    else if (name) search.set(name, String(position));
    return { position, url: withoutQuery(request) + (search.size > 0 ? `?${search}` : '') };
  }

  return {
    items: all.slice(start, end),
    total,
    start,
    size,
    number: Math.floor(start / size) + base,
    hasCursor,
    links: {
      self: linkTo(start),
      first: linkTo(0),
      previous: start > 0 ? linkTo(Math.max(0, start - size)) : undefined,
      next: by && end < total ? linkTo(end) : undefined,
      last: linkTo(Math.max(0, Math.ceil(total / size) - 1) * size),
    },
    used: Object.values(parameters).flatMap((parameter) => parameter?.name ?? []),
  };
}
