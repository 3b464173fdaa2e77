import type { DocsVersion, SidebarItem } from '@lectern/theme/model';
import { plainText } from '../../search/markdownSections.ts';
import type { Docs } from './Docs.ts';
import { routeIn } from './routes.ts';

export interface ListedPage {
  route: string;
  title: string;
  /** The part of the site that it is listed under. */
  group: string;
  description?: string;
}

const ENTRY = /^- \[((?:\\.|[^\\\]])*)\]\((\S*\/index\.md)\)(?:: (.*))?/;

async function readLatestPages(docs: Docs): Promise<ListedPage[]> {
  let group = '';
  const pages = ((await docs.read(`${docs.base}llms.txt`)) ?? '').split('\n').flatMap((line) => {
    if (line.startsWith('## ')) group = plainText(line.slice(3));
    const [, title = '', url, description] = ENTRY.exec(line) ?? [];
    return url
      ? {
          route: routeIn(url),
          title: plainText(title),
          group,
          description: description && plainText(description),
        }
      : [];
  });
  if (pages.length > 0) return pages;
  // The site has its own llms.txt, so read the sidebars instead.
  const lists = [...docs.versions(undefined).values()].map((version) => pagesOfVersion(docs, version));
  return (await Promise.all(lists)).flat();
}

/** The listed pages of the latest versions, and those outside any version, such as posts and API pages. */
export const latestPages = (docs: Docs) => docs.once(readLatestPages);

/** A page's data leaves out the closed branches of its sidebar, and the far ends of long lists. */
async function wholeList(docs: Docs, items: SidebarItem[] | undefined, id?: string): Promise<SidebarItem[]> {
  const missing = items ? items.find((item) => item.type === 'more')?.id : id;
  const stored = missing && (await docs.read(`${docs.base}assets/sidebar-${missing}.json`));
  return stored ? JSON.parse(stored) : (items ?? []);
}

async function pagesIn(docs: Docs, items: SidebarItem[], group?: string): Promise<ListedPage[]> {
  const lists = items.map(async (item): Promise<ListedPage[]> => {
    if (item.type !== 'link' && item.type !== 'category') return [];
    const own = group ?? (item.type === 'category' ? item.label : 'Docs');
    const isPage = item.href !== undefined && /^\/(?!\/)/.test(item.href);
    return [
      ...(isPage ? [{ route: routeIn(item.href ?? ''), title: item.label, group: own }] : []),
      ...(item.type === 'category'
        ? await pagesIn(docs, await wholeList(docs, item.items, item.id), own)
        : []),
    ];
  });
  return (await Promise.all(lists)).flat();
}

/** The pages in a version's sidebars. No file lists those of an older version. */
export async function pagesOfVersion(docs: Docs, version: DocsVersion): Promise<ListedPage[]> {
  const lists = Object.values(version.sidebars).map(async ({ link }) => {
    const sidebar = link && (await docs.page(routeIn(link.href)))?.sidebar;
    return sidebar ? pagesIn(docs, await wholeList(docs, sidebar.items)) : [];
  });
  return [...new Map((await Promise.all(lists)).flat().map((page) => [page.route, page])).values()];
}
