import { join, posix } from 'node:path';
import type { Doc } from '../scanDocs.ts';
import { categoryEntry, docEntry, findDoc, isListed, type SidebarContext } from './entries.ts';
import { readCategoryFile } from './readCategoryFile.ts';
import type { Entry } from './types.ts';

const naturally = new Intl.Collator('en', { numeric: true }).compare;

interface Placed {
  name: string;
  position?: number;
  entries: Entry[];
}

/** The entries for the pages in a folder of the area (`''` for all), and for its subfolders. */
export async function fromFolders(folder: string, docs: Doc[], context: SidebarContext): Promise<Entry[]> {
  const placed: Placed[] = [];
  const subfolders = new Map<string, Doc[]>();
  for (const doc of docs.filter(isListed)) {
    const [name = '', ...below] = doc.relativeFile.slice(folder ? folder.length + 1 : 0).split('/');
    if (below.length === 0)
      placed.push({
        name,
        position: doc.position ?? (doc.isIndex ? -Infinity : undefined),
        entries: [docEntry(doc)],
      });
    else if (subfolders.has(name)) subfolders.get(name)?.push(doc);
    else subfolders.set(name, [doc]);
  }
  for (const [name, inside] of subfolders)
    placed.push(await placeFolder(posix.join(folder, name), inside, context));
  const rank = ({ position }: Placed) => position ?? Infinity;
  return placed
    .sort((a, b) => rank(a) - rank(b) || naturally(a.name, b.name))
    .flatMap(({ entries }) => entries);
}

async function placeFolder(folder: string, docs: Doc[], context: SidebarContext): Promise<Placed> {
  const { settings, place } = await readCategoryFile(join(context.area.folder, folder), context.problems);
  const { link } = settings;
  const own = docs.filter((doc) => posix.dirname(doc.relativeFile) === folder);
  let index = link === undefined ? own.find((doc) => doc.isIndex) : undefined;
  if (link?.type === 'doc')
    index = own.find((doc) => posix.basename(doc.id) === link.id) ?? findDoc(link.id, place, context);

  const name = posix.basename(folder);
  const prefixed = docs[0]?.folders[folder.split('/').length - 1] ?? { name };
  const label = settings.label ?? (index ? docEntry(index).label : prefixed.name);
  const items = await fromFolders(
    folder,
    docs.filter((doc) => doc !== index),
    context,
  );
  return {
    name,
    position: settings.position ?? index?.source.frontMatter.sidebar_position ?? prefixed.position,
    entries: categoryEntry(label, settings, items, index, place, context),
  };
}
