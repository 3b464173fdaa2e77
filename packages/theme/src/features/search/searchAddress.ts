import type { SearchVersions, SiteData } from '../../model/index.ts';

const VERSION_PREFIX = 'version.';

/** The query string of the search page. It names each version that a reader has a choice of, so it can be shared. */
export function searchQueryString(site: SiteData, query: string, versions: SearchVersions = {}): string {
  const parameters = new URLSearchParams(query ? { q: query } : {});
  for (const { id, versions: all } of site.docs ?? []) {
    const version = versions[id];
    if (version !== undefined && all.length > 1) parameters.set(VERSION_PREFIX + id, version);
  }
  return parameters.size > 0 ? `?${parameters}` : '';
}

export function readSearchQueryString(search: string | undefined): {
  query: string;
  versions: SearchVersions;
} {
  const parameters = new URLSearchParams(search);
  const versions = [...parameters].flatMap(([name, version]) =>
    name.startsWith(VERSION_PREFIX) ? [[name.slice(VERSION_PREFIX.length), version]] : [],
  );
  return { query: parameters.get('q') ?? '', versions: Object.fromEntries(versions) };
}
