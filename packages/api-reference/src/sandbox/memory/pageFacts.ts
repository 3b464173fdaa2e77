import type { Json, JsonObject } from '@lectern/theme/model';
import { asObject, isObject } from '../../model/json.ts';
import { flatten } from '../../model/schema/flatten.ts';
import { plainName } from '../collections/names.ts';
import { fieldsOf, typeOf, valueAt, type DataShape } from '../collections/shapes.ts';
import { sampleOf } from './conform.ts';
import type { Page, PageLink } from './page.ts';

const TOTAL =
  /^(x?total(count|items|results|entries|records|elements|size|hits)?|(result|item|record)s?count|results|numfound)$/;
const TURN = /^(odata)?(next|prev|previous|first|last|self)(page)?(cursor|token|offset|url|uri|link|href)?$/;
const NEXT_CURSOR = /^(continue|continuationtoken|cursor|endcursor|after|nextmarker)$/;
const LINK = /ur[il]$|link$|href$|^path$/;

function numberFor(name: string, page: Page, hasTotal: boolean): number | undefined {
  if (TOTAL.test(name)) return page.total;
  if (name === 'count') return hasTotal ? page.items.length : page.total;
  if (/^(pages|totalpages|pagecount|numpages|lastpage)$/.test(name))
    return Math.max(1, Math.ceil(page.total / page.size));
  if (/^(page|currentpage|pagenumber|number)$/.test(name)) return page.number;
  if (/^(offset|skip|start|startat|startindex)$/.test(name)) return page.start;
  if (name === 'remainingitemcount') return Math.max(0, page.total - page.start - page.items.length);
  return /^(pagesize|perpage|itemsperpage|size|limit|maxresults|pagelen)$/.test(name) ? page.size : undefined;
}

function flagFor(name: string, { start, items, total }: Page): boolean | undefined {
  const hasMore = start + items.length < total;
  if (/^(hasmore|more|hasnext(page)?|istruncated)$/.test(name)) return hasMore;
  if (/^(is)?last(page)?$/.test(name)) return !hasMore;
  return /^hasprev(ious)?(page)?$/.test(name) ? start > 0 : undefined;
}

function linkNamed(name: string): keyof Page['links'] | undefined {
  const word = NEXT_CURSOR.test(name) ? 'next' : TURN.exec(name)?.[2];
  return (['next', 'previous', 'first', 'last', 'self'] as const).find(
    (link) => word && link.startsWith(word),
  );
}

/** A link to another page, as a field shows it: as a number, a cursor, a URL, or an object of those. */
function linkAs(
  document: JsonObject,
  name: string,
  field: DataShape,
  old: Json | undefined,
  link: PageLink,
  page: Page,
): Json {
  const type = typeOf(document, field);
  if (type === 'object') {
    const parts = [...fieldsOf(document, field)].filter(
      ([key]) => /offset|cursor|token|page|after/i.test(key) || LINK.test(plainName(key)),
    );
    return {
      ...asObject(old),
      ...Object.fromEntries(
        parts.map(([key, part]) => [
          key,
          linkAs(document, plainName(key), part, valueAt(old, [key]), link, page),
        ]),
      ),
    };
  }
  if (type === 'integer' || type === 'number') return link.position;
  const looksLikeLink =
    LINK.test(name) ||
    flatten(document, field.schemas).keywords.format === 'uri' ||
    (typeof old === 'string' && old.includes('/'));
  const isCursor =
    /cursor|token|offset|continue|marker|after/.test(name) || (page.hasCursor && name.endsWith('page'));
  return isCursor && !looksLikeLink ? String(link.position) : link.url;
}

/** A list's envelope, with its counts, flags, cursors and links set for this page. */
export function withPageFacts(
  document: JsonObject,
  shape: DataShape,
  envelope: Json,
  page: Page,
  depth = 0,
): Json {
  if (!isObject(envelope) || depth > 2) return envelope;
  const fields = fieldsOf(document, shape);
  const { required } = flatten(document, shape.schemas);
  const hasTotal = [...fields.keys()].some((key) => plainName(key).startsWith('total'));
  const facts = [...fields].map(([key, field]): [string, Json | undefined] => {
    const name = plainName(key);
    const old = valueAt(envelope, [key]);
    const type = typeOf(document, field);
    const plain =
      type === 'boolean'
        ? flagFor(name, page)
        : /integer|number/.test(type ?? '')
          ? numberFor(name, page, hasTotal)
          : undefined;
    if (plain !== undefined) return [key, plain];
    const wanted = type === 'boolean' || type === 'array' ? undefined : linkNamed(name);
    if (!wanted)
      return [
        key,
        type === 'object'
          ? withPageFacts(document, field, old ?? sampleOf(document, field), page, depth + 1)
          : old,
      ];
    const link = page.links[wanted];
    if (link) return [key, linkAs(document, name, field, old, link, page)];
    const isNullable = field.schemas.length === 0 || flatten(document, field.schemas).nullable;
    return [key, isNullable ? null : required.has(key) && type === 'string' ? '' : undefined];
  });
  return { ...envelope, ...Object.fromEntries(facts) };
}

/** The same for the headers that a response documents. */
export function pageHeaders(headers: Record<string, string>, page: Page): Record<string, string> {
  const linkHeader = (['next', 'previous', 'first', 'last'] as const)
    .flatMap((name) =>
      page.links[name] ? `<${page.links[name].url}>; rel="${name.replace('ious', '')}"` : [],
    )
    .join(', ');
  return Object.fromEntries(
    Object.entries(headers).map(([key, text]) => {
      const name = plainName(key).replace(/^x(pagination)?/, '');
      return [key, name === 'link' ? linkHeader : String(numberFor(name, page, false) ?? text)];
    }),
  );
}
