import { posix } from 'node:path';
import type { FrontMatter } from '../content/frontMatterSchema.ts';
import { MARKDOWN_FILE } from '../files/paths.ts';
import { routeFrom } from '../model/urls.ts';

/** Splits `01-start` into its position and name. A version or a date, such as `3.2.0` or `2024-05-notes`, stays whole. */
export function splitPrefix(name: string): { name: string; position?: number } {
  const [, digits, rest] =
    (/^\d+[-_.]\d/.test(name) ? null : /^(\d+)\s*[-_.]+\s*([^-_.\s].*)$/.exec(name)) ?? [];
  return rest === undefined ? { name } : { name: rest, position: Number(digits) };
}

export interface DocPaths {
  id: string;
  /** Below the docs area. */
  slug: string;
  position?: number;
  /** The page stands for its folder. */
  isIndex: boolean;
}

/** A page's id and route from its file's path, by the rules that Docusaurus has. */
export function docPaths(relativeFile: string, frontMatter: FrontMatter): DocPaths {
  const split =
    frontMatter.parse_number_prefixes === false
      ? (name: string) => ({ name, position: undefined })
      : splitPrefix;
  const folders = relativeFile.normalize().replace(MARKDOWN_FILE, '').split('/');
  const fileName = folders.pop() ?? '';
  const { name, position } = split(fileName);
  const folder = posix.join('/', ...folders.map((part) => split(part).name));
  const isIndex = ['index', 'readme', folders.at(-1)?.toLowerCase()].includes(fileName.toLowerCase());
  const ownId = frontMatter.id ?? name;
  const slug = frontMatter.slug ?? (isIndex ? '.' : ownId);
  return {
    id: posix.join(folder, ownId).slice(1),
    slug: routeFrom(posix.join(slug.startsWith('/') ? '/' : folder, slug)),
    position: frontMatter.sidebar_position ?? position,
    isIndex,
  };
}
