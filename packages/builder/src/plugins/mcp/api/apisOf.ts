import type { Docs } from '../Docs.ts';
import { latestPages } from '../pageLists.ts';
import { asMap, asText, keysOf, valueAt, type JsonMap } from './json.ts';

export interface Api {
  route: string;
  title: string;
  /** The bundled OpenAPI description. */
  document: JsonMap;
  operations: Operation[];
}

export interface Operation {
  api: Api;
  kind: 'paths' | 'webhooks';
  /** In capitals. */
  method: string;
  /** For a webhook, its name. */
  path: string;
  id?: string;
  summary?: string;
  tags: string[];
  pathItem: JsonMap;
  definition: JsonMap;
}

/** Any other method is under `additionalOperations`. */
export const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'];
const PROBES_AT_ONCE = 8;

function operationsOf(api: Api): Operation[] {
  return (['paths', 'webhooks'] as const).flatMap((kind) =>
    Object.entries(asMap(api.document[kind])).flatMap(([path, item]) => {
      const { $ref, ...own } = asMap(item);
      const target = keysOf($ref);
      const pathItem = { ...asMap(target && valueAt(api.document, target)), ...own };
      const common = Object.entries(pathItem).filter(([key]) => METHODS.includes(key));
      return [...common, ...Object.entries(asMap(pathItem.additionalOperations))].map(([method, value]) => {
        const definition = asMap(value);
        const tags = Object.values(asMap(definition.tags)).map(String);
        const [id, summary] = [asText(definition.operationId), asText(definition.summary)];
        return { api, kind, method: method.toUpperCase(), path, id, summary, tags, pathItem, definition };
      });
    }),
  );
}

async function apiAt(docs: Docs, { route, title }: { route: string; title: string }): Promise<Api[]> {
  const text = await docs.read(`${route}openapi.json`);
  if (!text?.trimStart().startsWith('{')) return [];
  const api: Api = { route, title, document: JSON.parse(text), operations: [] };
  api.operations = operationsOf(api);
  return [api];
}

/** No file lists a site's APIs. Each has a front page with pages below it, and its description is next to that page. */
async function findApis(docs: Docs): Promise<Api[]> {
  const pages = await latestPages(docs);
  const parents = new Set(
    pages.flatMap(({ route }) =>
      [...route.slice(0, -1).matchAll(/\//g)].map(({ index }) => route.slice(0, index + 1)),
    ),
  );
  const candidates = pages.filter(({ route }) => parents.has(route));
  const apis: Api[] = [];
  for (let at = 0; at < candidates.length; at += PROBES_AT_ONCE)
    apis.push(
      ...(
        await Promise.all(candidates.slice(at, at + PROBES_AT_ONCE).map((page) => apiAt(docs, page)))
      ).flat(),
    );
  return apis;
}

export const apisOf = (docs: Docs) => docs.once(findApis);
