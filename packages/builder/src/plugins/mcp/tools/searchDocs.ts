import type { SearchResult } from '@lectern/theme/model';
import type { Docs } from '../Docs.ts';
import { ToolError } from '../ToolError.ts';
import { scanPages } from '../scanPages.ts';

interface SearchInput {
  query: string;
  limit: number;
  version?: string;
  locale?: string;
}

export async function findPages(
  docs: Docs,
  query: string,
  limit: number,
  version?: string,
): Promise<SearchResult[]> {
  const chosen = [...docs.versions(version)];
  const engine = await docs.engine();
  if (!engine && chosen.some(([, { isLast }]) => !isLast))
    throw new ToolError(
      'This site has no search index, so only its default version can be searched. Use list_pages.',
    );
  if (!engine) return scanPages(docs, query, limit);
  const versions = Object.fromEntries(chosen.map(([{ id }, { name }]) => [id, name]));
  // The space tells that the last word is finished.
  return (await engine.search({ query: `${query} `, versions, limit })).results;
}

const oneLine = (parts: string[]) => parts.join('').replace(/\s+/g, ' ');

export async function searchDocs(
  start: Docs,
  { query, limit, version, locale }: SearchInput,
): Promise<string> {
  const docs = await start.inLocale(locale);
  const results = await findPages(docs, query, limit, version);
  if (results.length === 0) return `Nothing matches "${query}". Try other or fewer words, or list_pages.`;
  const entries = results.map(({ href, title, trail, hits }, at) =>
    [
      `${at + 1}. [${oneLine(title)}](${docs.absolute(href)})${trail.length > 0 ? ` in ${trail.join(' › ')}` : ''}`,
      ...hits.map((hit) => {
        const section = hit.heading && `[${oneLine(hit.heading)}](${docs.absolute(hit.href)})`;
        return `   - ${[section, oneLine(hit.excerpt)].filter(Boolean).join(': ')}`;
      }),
    ].join('\n'),
  );
  return entries.join('\n');
}
