import { createAnchors, MAIN_ID, slugify, type JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, isObject, ownEntries } from './json.ts';
import { operationsOfItem } from './methods.ts';
import { resolve } from './references.ts';
import type { Direction } from './schema/flatten.ts';
import { isShort, titleFrom } from './titles.ts';

export interface Operation {
  /** In capitals. */
  method: string;
  path: string;
  kind?: 'webhook' | 'callback';
  /** A short title. */
  summary: string;
  /** Markdown: all that the description says of it beyond the title. */
  description?: string;
  /** The same on every page that shows it, however the description is reordered. */
  anchor: string;
  tags: string[];
  definition: JsonObject;
  /** The parameters of the operation and of its path, with references followed. */
  parameters: JsonObject[];
  servers: JsonObject[];
}

/** Swagger UI's name for the operations that have no tag. */
export const NO_TAG = 'default';
export const WEBHOOKS_TAG = 'x-webhooks';

/** The specification says to ignore these as parameters. */
export const IGNORED_HEADERS = /^(accept|content-type)$/i;

/** A name as part of an anchor. Unlike a slug, it keeps its capitals. */
export const anchorPart = (name: string) => name.replace(/[^\p{L}\p{N}_-]+/gu, '-').replace(/^-|-$/g, '');

export const slugOf = (text: string) => slugify(text.replace(/[^\p{L}\p{N}_]+/gu, ' ').trim());

/** Without a short summary, the title is the first sentence of the long one, or else of the description. */
function wordingOf(definition: JsonObject, item: JsonObject, fallback: string) {
  const summary = asText(definition.summary) ?? asText(item.summary);
  const own = asText(definition.description);
  const prose = summary === undefined ? own : isShort(summary) ? undefined : summary;
  const found = prose === undefined ? undefined : titleFrom(prose);
  // Half a sentence of a description says less than the operation's name.
  const cut = summary === undefined && found?.title.endsWith('…') ? undefined : found;
  const texts = new Set([summary && prose, own, asText(item.description)]);
  if (cut?.isWhole) texts.delete(prose);
  return {
    summary: cut?.title ?? summary?.replace(/\s+/g, ' ') ?? fallback,
    description: [...texts].filter(Boolean).join('\n\n') || undefined,
  };
}

/** The operations of a map of path items: `paths`, `webhooks` or one callback. */
export function operationsIn(document: JsonObject, items: JsonObject, kind?: Operation['kind']): Operation[] {
  return ownEntries(items).flatMap(([path, value]) => {
    const item = resolve(document, value);
    return operationsOfItem(item).flatMap(([method, written]): Operation[] => {
      const definition = resolve(document, written);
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
          method,
          path,
          kind,
          ...wordingOf(definition, item, operationId ?? `${method} ${path}`),
          anchor: anchorPart(operationId ?? ''),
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
    ...operationsIn(
      document,
      { ...asObject(document['x-webhooks']), ...asObject(document.webhooks) },
      'webhook',
    ),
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

/** An operation's responses by key: `200`, `4XX` or `default`. */
export function responsesOf(document: JsonObject, { definition }: Operation): Map<string, JsonObject> {
  const entries = ownEntries(definition.responses).sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(entries.map(([key, response]) => [key, resolve(document, response)]));
}

/** The directions of an operation's request and responses. The API sends a webhook or a callback, so theirs are swapped. */
export const directionsOf = ({ kind }: Operation): [sent: Direction, answered: Direction] =>
  kind ? ['response', 'request'] : ['request', 'response'];
