import type { ContentNode, TocEntry } from '@lectern/theme/model';
import { readFileSync } from 'node:fs';
import { contentHash } from '../../files/hash.ts';
import { listFiles } from '../../files/listFiles.ts';
import { observed } from '../../files/observations.ts';
import { isIgnoredFolder } from '../../files/pageFiles.ts';
import { PAGE_LISTS } from '../../model/builtIns.ts';
import type { Config, Setup } from '../../model/config.ts';
import { isElement, textOf } from '../../model/tree.ts';
import type { PageContext } from './context.ts';

const READS_LISTS = new RegExp(`DocCardList|TOCInline|useCurrentSidebarCategory|${PAGE_LISTS}`);
const code = `import { PageLists } from '${PAGE_LISTS}';\nexport const lecternSlots = () => [<PageLists />];`;
const id = contentHash(code);

const bySite = new WeakMap<Config, boolean>();

/**
 * Whether any of the site's scripts may use the page's lists. All are searched, because the imports of a component are
 * known only after bundling, which is too late.
 */
export function componentsReadLists({ config, flags }: Setup): boolean {
  const found =
    bySite.get(config) ??
    listFiles(config.root, [], (path, name, isFolder) =>
      isFolder
        ? name === 'build' || name === 'static' || isIgnoredFolder(path, name, flags.out)
        : !/\.[jt]sx?$/.test(name),
    ).some((file) => READS_LISTS.test(readFileSync(file, 'utf8')));
  bySite.set(config, found);
  return observed('readsLists', null, found);
}

/**
 * In a page, `<DocCardList />` and `<TOCInline />` are rendered at build time. When the site's own code uses them,
 * they need the headings and the category's items as data. This wraps the content in a provider of that data.
 */
export function withPageLists(
  content: ContentNode[],
  headings: TocEntry[],
  page: PageContext,
): ContentNode[] {
  const modules = [...page.modules.values()];
  const [first] = modules;
  if (!first || !(modules.some((module) => READS_LISTS.test(module.code)) || componentsReadLists(page.site)))
    return content;

  page.modules = new Map([[id, { id, code, files: [], place: first.place }], ...page.modules]);
  const toc = headings
    .filter(({ level }) => level > 1)
    .map(({ text, ...heading }) => ({ ...heading, value: text }));
  const cards = page.categoryCards();
  const items = (isElement(cards) ? (cards.children ?? []) : [])
    .filter(isElement)
    .map(({ props, nodeProps, children }) => ({
      type: 'link',
      label: props?.title,
      href: props?.href,
      description: textOf(children) || undefined,
      icon: nodeProps?.icon?.filter(isElement).map(({ tag, html }) => ({ tag, html })),
    }));
  return [{ module: id, body: [{ slot: 0, props: { toc, items }, children: content }] }];
}
