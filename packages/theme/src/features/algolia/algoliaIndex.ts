import { liteClient, type LiteClient, type SearchParamsObject } from 'algoliasearch/lite';
import { docSearchTag, type AlgoliaOptions, type SearchVersions } from '../../model/index.ts';

export function createClient({ appId, apiKey, serverUrl }: AlgoliaOptions): LiteClient {
  if (!serverUrl) return liteClient(appId, apiKey);
  const { host, protocol } = new URL(serverUrl);
  return liteClient(appId, apiKey, {
    hosts: [{ url: host, protocol: protocol === 'http:' ? 'http' : 'https', accept: 'readWrite' }],
  });
}

/** The site's own parameters and, for contextual search, a filter on the language and one on the docs tags. */
export function searchParametersOf(
  options: AlgoliaOptions,
  versions: SearchVersions | undefined,
): SearchParamsObject {
  const own: SearchParamsObject = { ...options.searchParameters };
  if (!versions) return own;
  const tags = [undefined, ...Object.entries(versions).map(([area, version]) => ({ area, version }))];
  const ownFilters = own.facetFilters ?? [];
  const facetFilters = [
    ...(options.language ? [`language:${options.language}`] : []),
    tags.map((docs) => `docusaurus_tag:${docSearchTag(docs)}`),
    ...(typeof ownFilters === 'string' ? [ownFilters] : ownFilters),
  ];
  return { ...own, facetFilters };
}
