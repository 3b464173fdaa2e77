import type { Json } from '@lectern/theme/model';
import { asText } from '../../model/json.ts';
import { responseShape } from '../collections/bodies.ts';
import { findName } from '../collections/names.ts';
import { countParameters } from '../collections/paths.ts';
import { referencesIn } from '../collections/references.ts';
import { fieldsOf, NO_SHAPE, valueAt, withValueAt, type DataShape } from '../collections/shapes.ts';
import { readParameter } from '../readParameter.ts';
import type { Call, Outcome } from './call.ts';
import { sampleOf } from './conform.ts';
import type { Item } from './data.ts';
import { filterFor } from './filter.ts';
import { orderFor } from './order.ts';
import { pageFor } from './page.ts';
import { pageHeaders, withPageFacts } from './pageFacts.ts';
import { presenter } from './present.ts';
import { seedsOf } from './seeds.ts';
import { ownerMark, type Parent } from './Store.ts';

/** The parent in a path such as `/posts/{id}/comments`, where the items' own path is `/comments/{id}`. */
export function extraParent({ store, operation, role: { collection }, ids }: Call): Parent | undefined {
  const parent = store.named(operation.path, ids).at(-1);
  const isExtra =
    parent &&
    parent.collection !== collection &&
    countParameters(parent.collection.key) >= countParameters(collection.key);
  return isExtra ? parent : undefined;
}

function itemsUnder(call: Call): Item[] {
  const { store, role, ids } = call;
  const items = store.items(role.collection, ids);
  const parent = extraParent(call);
  if (!parent) return items;
  const { field } =
    referencesIn(store.document, role.collection.item, role.collection).find(
      ({ target }) => target === parent.collection,
    ) ?? {};
  const isFirst = parent.id === seedsOf(store.document, parent.collection)[0]?.id && !parent.item?.isCreated;
  return items.filter(({ owner, value, isCreated }) => {
    const pointsAt = field && asText(valueAt(value, [field]));
    if (pointsAt === parent.id || owner === ownerMark(parent)) return true;
    return !isCreated && isFirst && !(pointsAt && store.find(parent.collection, ids, pointsAt));
  });
}

function queryValues({ store, operation, request }: Call): Map<string, Json> {
  return new Map(
    operation.parameters.flatMap((parameter) => {
      const value =
        parameter.in === 'query' ? readParameter(store.document, operation, parameter, request) : undefined;
      return value === undefined || value === '' ? [] : [[asText(parameter.name) ?? '', value]];
    }),
  );
}

/** A collection's items: filtered, ordered, paged, and in the documented envelope. */
export function list(call: Call): Outcome {
  const { store, operation, request, role } = call;
  const { document } = store;
  const { collection, response = { path: [], item: collection.item } } = role;
  const query = queryValues(call);
  const shapes: DataShape[] = [collection.item, response.item];
  const order = shapes
    .map((shape) => orderFor(document, shape, query))
    .reduce((a, b) => (b.used.length > a.used.length ? b : a));
  const paging = pageFor(document, operation, request, new Map(), [])?.used ?? [];

  let items = itemsUnder(call);
  const ignored: string[] = [];
  for (const [name, value] of query) {
    if (paging.includes(name) || order.used.includes(name)) continue;
    const filter = shapes.map((shape) => filterFor(document, shape, name, value)).find(Boolean);
    if (filter) items = items.filter((item) => filter(item.value));
    else ignored.push(name);
  }

  const shape = responseShape(document, operation) ?? NO_SHAPE;
  const page = pageFor(document, operation, request, query, order.sort(items));
  // An API with links to follow has no pages past its last.
  const isPastEnd =
    page &&
    page.start > 0 &&
    page.items.length === 0 &&
    query.has('page') &&
    findName(fieldsOf(document, shape).keys(), ['next']);
  if (!page || isPastEnd) return { reason: 'noPage' };

  const show = presenter(document, collection, response.item);
  const envelope =
    response.path.length > 0 ? withPageFacts(document, shape, sampleOf(document, shape), page) : null;
  return {
    reason: 'list',
    ignored,
    body: withValueAt(
      envelope,
      response.path,
      page.items.map(({ value }) => show(value)),
    ),
    headers: (documented) => pageHeaders(documented, page),
  };
}
