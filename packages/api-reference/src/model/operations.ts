import { createAnchors, MAIN_ID, slugify, type JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, isObject, ownEntries } from './json.ts';
import { methods } from './methods.ts';
import { resolve } from './references.ts';

export interface Operation {
  /** In capitals. */
  method: string;
  path: string;
  kind?: 'webhook' | 'callback';
  summary: string;
  /** The same on every page that shows it, however the description is reordered. */
  anchor: string;
  tags: string[];
  definition: JsonObject;
  /** Its own and its path's, with references followed. */
  parameters: JsonObject[];
  servers: JsonObject[];
}

/** Swagger UI's name for the operations that have no tag. */
export const NO_TAG = 'default';
export const WEBHOOKS_TAG = 'x-webhooks';

const IGNORED_HEADERS = /^(accept|content-type)$/i;

export const slugOf = (text: string) => slugify(text.replace(/[^\p{L}\p{N}_]+/gu, ' ').trim());

/** The operations of a map of path items: `paths`, `webhooks` or one callback. */
export function operationsIn(document: JsonObject, items: JsonObject, kind?: Operation['kind']): Operation[] {
  return ownEntries(items).flatMap(([path, value]) => {
    const item = resolve(document, value);
    return Object.keys(item).flatMap((method): Operation[] => {
      if (!methods.some((known) => known === method) || !isObject(item[method])) return [];
      const definition = resolve(document, item[method]);
      const parameters = [...asList(item.parameters), ...asList(definition.parameters)]
        .map((parameter) => resolve(document, parameter))
        .filter(
          ({ name, in: place }) =>
            asText(name) && !(place === 'header' && IGNORED_HEADERS.test(asText(name) ?? '')),
        );
      const tags = [...new Set(asList(definition.tags).flatMap((tag) => asText(tag) ?? []))];
      const operationId = asText(definition.operationId);
      return [
        {
          method: method.toUpperCase(),
          path,
          kind,
          summary:
            asText(definition.summary) ??
            asText(item.summary) ??
            operationId ??
            `${method.toUpperCase()} ${path}`,
          anchor: operationId?.replace(/[^\p{L}\p{N}_-]+/gu, '-').replace(/^-|-$/g, '') ?? '',
          tags: tags.length > 0 ? tags : [kind ? WEBHOOKS_TAG : NO_TAG],
          definition,
          parameters: [
            ...new Map(parameters.map((one) => [`${asText(one.in)} ${asText(one.name)}`, one])).values(),
          ],
          servers:
            [definition, item, document]
              .map(({ servers }) => asList(servers).filter(isObject))
              .find(({ length }) => length > 0) ?? [],
        },
      ];
    });
  });
}

/** Every operation and webhook. One whose `operationId` is missing or shared is anchored by method and path. */
export function listOperations(document: JsonObject): Operation[] {
  const operations = [
    ...operationsIn(document, asObject(document.paths)),
    ...operationsIn(document, asObject(document.webhooks ?? document['x-webhooks']), 'webhook'),
  ];
  const uses = new Map<string, number>();
  for (const { anchor } of operations) uses.set(anchor, (uses.get(anchor) ?? 0) + 1);
  const isNamed = ({ anchor }: Operation) => anchor !== '' && anchor !== MAIN_ID && uses.get(anchor) === 1;
  const unique = createAnchors(operations.filter(isNamed).map(({ anchor }) => anchor));
  const unnamed = operations.filter((operation) => !isNamed(operation));
  for (const operation of unnamed.toSorted((a, b) => (a.path < b.path ? -1 : 1)))
    operation.anchor = unique(slugOf(`${operation.method} ${operation.path}`));
  return operations;
}

/** A server's URL, with its variables at their defaults and no slash at the end. */
export function serverUrl(server: JsonObject | undefined): string {
  return (asText(server?.url) ?? '')
    .replace(
      /\{([^{}]+)\}/g,
      (mark, name: string) => asText(asObject(asObject(server?.variables)[name]).default) ?? mark,
    )
    .replace(/\/$/, '');
}
