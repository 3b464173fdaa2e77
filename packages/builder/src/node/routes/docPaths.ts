import { posix } from 'node:path';
import type { FrontMatter } from '../content/frontMatter/schema.ts';
import { MARKDOWN_FILE } from '../files/paths.ts';
import { routeFrom } from '../model/urls.ts';
import { prefixRule, type Prefixed, type SplitPath } from './numberPrefixes.ts';

export interface DocPaths {
  id: string;
  /** Below the docs area. */
  slug: string;
  position?: number;
  /** The page stands for its folder. */
  isIndex: boolean;
  /** The folders that it lies in, from the area's down. */
  folders: Prefixed[];
}

export const withoutExtension = (relativeFile: string) => relativeFile.normalize().replace(MARKDOWN_FILE, '');

/** How well a file's name suits the page of its folder: 0 for `index`, 1 for `README`, 2 for the folder's name, else -1. */
export function indexRank(relativeFile: string): number {
  const [name, folder] = withoutExtension(relativeFile).toLowerCase().split('/').reverse();
  return ['index', 'readme', folder].indexOf(name);
}

/** A page's id and route from its file's path, by the rules that Docusaurus has. */
export function docPaths(
  relativeFile: string,
  frontMatter: FrontMatter,
  splitPath: SplitPath = prefixRule([]),
  isIndex = indexRank(relativeFile) !== -1,
): DocPaths {
  const path = withoutExtension(relativeFile);
  const split = splitPath(path);
  const steps: Prefixed[] =
    frontMatter.parse_number_prefixes === false ? path.split('/').map((name) => ({ name })) : split;
  const folder = posix.join('/', ...steps.slice(0, -1).map(({ name }) => name));
  const { name = '', position } = steps.at(-1) ?? {};
  const ownId = frontMatter.id?.normalize() ?? name;
  const slug = frontMatter.slug ?? (isIndex ? '.' : ownId);
  return {
    id: posix.join(folder, ownId).slice(1),
    slug: routeFrom(posix.join(slug.startsWith('/') ? '/' : folder, slug)),
    position: frontMatter.sidebar_position ?? position,
    isIndex,
    folders: split.slice(0, -1),
  };
}
