import type { Docs } from '../Docs.ts';
import { ToolError } from '../ToolError.ts';
import { latestPages, pagesOfVersion, type ListedPage } from '../pageLists.ts';
import { portion } from '../portion.ts';
import { locate } from '../routes.ts';

interface ListInput {
  under?: string;
  version?: string;
  locale?: string;
  offset: number;
}

export async function listPages(start: Docs, { under, version, locale, offset }: ListInput): Promise<string> {
  const { docs, route } = await locate(start, under || start.site.base, locale);
  const others = [...docs.versions(version).values()].filter(({ isLast }) => !isLast);
  const all = await (others.length > 0
    ? Promise.all(others.map((one) => pagesOfVersion(docs, one)))
    : latestPages(docs));
  const groups = new Map<string, ListedPage[]>();
  for (const page of all.flat().filter((one) => one.route.startsWith(route)))
    groups.set(page.group, [...(groups.get(page.group) ?? []), page]);
  if (groups.size === 0)
    throw new ToolError(
      `No page is listed under ${route}.${under ? ' Leave "under" out to see them all.' : ''}`,
    );

  const line = ({ title, route: path, description }: ListedPage) =>
    `- [${title}](${docs.link(path)})${description ? `: ${description}` : ''}`;
  const text = [...groups]
    .map(([group, pages]) => `## ${group}\n\n${pages.map(line).join('\n')}`)
    .join('\n\n');
  return portion(text, offset, ' Or narrow the list with "under".');
}
