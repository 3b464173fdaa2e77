import { posix } from 'node:path';
import type { SidebarPage, SidebarSource } from '../../model/sidebars.ts';
import type { Prefixed } from '../numberPrefixes.ts';
import type { ItemList } from './types.ts';

const naturally = new Intl.Collator('en', { numeric: true }).compare;
const byCode = (a: string, b: string) => Number(a > b) - Number(a < b);

interface Placed {
  name: string;
  position?: number;
  item: ItemList[number];
}

export interface FolderRules {
  /** A folder's name without its number prefix, by the folder's path. */
  nameOf(folder: string): Prefixed;
  sortsByCharacterCode?: boolean;
}

/** The items for the pages in a folder of an area, and for its subfolders. */
export function fromFolders({ dirName, pages, categories }: SidebarSource, rules: FolderRules): ItemList {
  const { sortsByCharacterCode } = rules;

  function itemsIn(folder: string, inside: SidebarPage[]): ItemList {
    const placed: Placed[] = [];
    const subfolders = new Map<string, SidebarPage[]>();
    for (const page of inside) {
      const [name = '', ...below] = page.path.slice(folder === '.' ? 0 : folder.length + 1).split('/');
      const position = page.position ?? (page.isIndex && !sortsByCharacterCode ? -Infinity : undefined);
      if (below.length === 0) placed.push({ name, position, item: { type: 'doc', id: page.id } });
      else if (subfolders.has(name)) subfolders.get(name)?.push(page);
      else subfolders.set(name, [page]);
    }
    for (const [name, own] of subfolders) placed.push(placeFolder(posix.join(folder, name), own));
    const rank = ({ position }: Placed) => position ?? Infinity;
    return placed
      .sort((a, b) => rank(a) - rank(b) || (sortsByCharacterCode ? byCode : naturally)(a.name, b.name))
      .map(({ item }) => item);
  }

  function placeFolder(folder: string, inside: SidebarPage[]): Placed {
    const { label, position, ...settings } = Object.hasOwn(categories, folder)
      ? (categories[folder] ?? {})
      : {};
    const { link } = settings;
    const own = inside.filter(({ path }) => posix.dirname(path) === folder);
    let index = link === undefined ? own.find(({ isIndex }) => isIndex) : undefined;
    if (link?.type === 'doc')
      index = own.find(({ id }) => posix.basename(id) === link.id) ?? pages.find(({ id }) => id === link.id);

    const prefixed = rules.nameOf(folder);
    const { sidebar_label: ownLabel, sidebar_position: ownPosition } = index?.frontMatter ?? {};
    const indexPosition = sortsByCharacterCode || (ownPosition ?? '') !== '' ? index?.position : undefined;
    return {
      name: posix.basename(folder),
      position: position ?? indexPosition ?? prefixed.position,
      item: {
        ...settings,
        type: 'category',
        label: label ?? ((typeof ownLabel === 'string' && ownLabel.trim()) || index?.title || prefixed.name),
        ...(index && { link: { type: 'doc', id: index.id } }),
        items: itemsIn(
          folder,
          inside.filter((page) => page !== index),
        ),
      },
    };
  }

  return itemsIn(
    dirName,
    pages.filter(({ path }) => dirName === '.' || path.startsWith(`${dirName}/`)),
  );
}
