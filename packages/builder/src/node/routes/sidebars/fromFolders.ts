import { join, posix } from 'node:path';
import { validate } from '../../config/validate.ts';
import { loadDataFile } from '../../files/loadDataFile.ts';
import { findFile } from '../../files/paths.ts';
import { findPlace } from '../../model/lines.ts';
import { problemsOf } from '../../model/problem.ts';
import { splitPrefix } from '../docPaths.ts';
import type { Doc } from '../scanDocs.ts';
import { categoryEntry, docEntry, findDoc, isListed, type SidebarContext } from './entries.ts';
import { categoryFileSchema, type CategoryFile } from './schema.ts';
import type { Entry } from './types.ts';

const CATEGORY_FILES = ['json', 'yml', 'yaml'].map((extension) => `_category_.${extension}`);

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
  const file = findFile(join(context.area.folder, folder), CATEGORY_FILES);
  let settings: CategoryFile = {};
  let place = { file: file ?? join(context.area.folder, folder), line: 1 };
  try {
    const data = file && (await loadDataFile(file));
    if (data) {
      settings = validate(categoryFileSchema, data, 'The category') ?? {};
      place = findPlace(data.file, data.source, ['link']);
    }
  } catch (error) {
    context.problems.push(...problemsOf(error));
  }

  const { link } = settings;
  const own = docs.filter((doc) => posix.dirname(doc.relativeFile) === folder);
  let index = link === undefined ? own.find((doc) => doc.isIndex) : undefined;
  if (link?.type === 'doc')
    index = own.find((doc) => posix.basename(doc.id) === link.id) ?? findDoc(link.id, place, context);

  const name = posix.basename(folder);
  const prefixed = splitPrefix(name);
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
