import { decodePath } from '@lectern/theme/model';
import { slugOf, type Operation } from '../model/operations.ts';
import type { Resource } from '../model/resources.ts';
import { introductionOf, routeOf, routeTo, type Api } from './loadApi.ts';

const HEADING = /^ {0,3}#{1,6}[ \t]+(.+)|<h[1-6]\b[^>]*>(.+?)<\/h|^(.+)\n(?:=+|-+)[ \t]*$/gm;

/** The anchors that the headings of an introduction get. */
const anchorsIn = (markdown = '') =>
  [...markdown.matchAll(HEADING)].map(([, ...texts]) => slugOf(texts.find(Boolean) ?? ''));

function findOperation({ locations }: Api, name: string): Operation | undefined {
  for (const operation of locations.keys())
    if (operation.definition.operationId === name || operation.anchor === name) return operation;
  return undefined;
}

const findResource = ({ resources }: Api, name: string) =>
  resources.find(({ tag }) => slugOf(tag) === slugOf(name));

/** Most descriptions are written for a tool that shows all on one page, where `#errors` may be any part. */
function partOfApi(api: Api, name: string, within: Resource | undefined): string {
  const slug = slugOf(name);
  if (within && anchorsIn(within.description).includes(slug)) return `${routeOf(api, within)}#${slug}`;
  const operation = findOperation(api, name);
  if (operation) return routeTo(api, operation);
  const owner = name.includes('.') ? findOperation(api, name.replace(/\..*/s, '')) : undefined;
  if (owner) return `${api.locations.get(owner)?.route}#${name}`;
  if (anchorsIn(introductionOf(api)).includes(slug)) return `${api.options.route}#${slug}`;
  const resource = findResource(api, name);
  if (resource) return routeOf(api, resource);
  const holder = api.resources.find(({ description }) => anchorsIn(description).includes(slug));
  if (holder) return `${routeOf(api, holder)}#${slug}`;
  const titled = [...(within?.operations ?? []), ...api.locations.keys()].find(
    ({ summary }) => slugOf(summary) === slug,
  );
  // An unknown anchor points at the front page, so it is one broken link however many pages have it.
  return titled ? routeTo(api, titled) : `${api.options.route}#${name}`;
}

/** Descriptions link to their own parts by a bare anchor, or as Swagger UI (`#/tag/id`) or Redoc (`#operation/id`) do. */
export function rewriteLink(api: Api, href: string, within: Resource | undefined): string {
  if (/^#[^/]+$/.test(href) && href !== '#top') return partOfApi(api, decodePath(href.slice(1)), within);
  const [, kind, first, second] =
    /^#(tag|operation|section|)\/([^/]+)(?:\/(?:operation\/)?([^/]+))?$/.exec(href) ?? [];
  if (first === undefined) return href;
  if (kind === 'section') return `${api.options.route}#${slugOf(decodePath(second ?? first))}`;
  const operationId = kind === 'operation' ? first : second;
  const operation = operationId ? findOperation(api, decodePath(operationId)) : undefined;
  if (operation) return routeTo(api, operation);
  const resource = findResource(api, decodePath(first));
  return resource ? routeOf(api, resource) : href;
}
