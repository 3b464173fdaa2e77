import { lstatSync, readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { observed } from './observations.ts';
import { statOf } from './statOf.ts';

export const MARKDOWN_FILE = /\.(mdx?|markdown)$/i;

export function kindOf(path: string): 'file' | 'folder' | undefined {
  const found = statOf(path);
  return observed('kind', path, found?.isFile() ? 'file' : found?.isDirectory() ? 'folder' : undefined);
}

export const isFile = (path: string) => kindOf(path) === 'file';

export const isFolder = (path: string) => kindOf(path) === 'folder';

/** The file that a symbolic link leads to. Any other path stays as it is. */
export const linkTarget = (file: string) =>
  observed(
    'linkTarget',
    file,
    statOf(file)?.isFile() && lstatSync(file).isSymbolicLink() ? realpathSync(file) : file,
  );

/** What a folder holds, in a fixed order. A missing one holds nothing. */
export const namesIn = (folder: string) => (isFolder(folder) ? readdirSync(folder).sort() : []);

const folded = (name: string) => name.normalize().toLowerCase();

/** The first of these files that is in a folder. If there is none, case is ignored, as on macOS and Windows. */
export function findFile(folder: string, names: string[]): string | undefined {
  const first = (some: string[]) => some.map((name) => join(folder, name)).find(isFile);
  const exact = first(names);
  if (exact) return exact;
  const present = namesIn(folder);
  return first(names.flatMap((wanted) => present.filter((name) => folded(name) === folded(wanted))));
}

/** A relative path with forward slashes, on every system. */
export function relativePath(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

/** Whether `path` is `folder` or lies below it. */
export function isInside(folder: string, path: string): boolean {
  const way = relativePath(folder, path);
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}
