import { readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';

export const MARKDOWN_FILE = /\.(mdx?|markdown)$/i;

function stat(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFile = (path: string) => stat(path)?.isFile() ?? false;

export const isFolder = (path: string) => stat(path)?.isDirectory() ?? false;

/** What a folder holds, in a fixed order. A missing one holds nothing. */
export const namesIn = (folder: string) => (isFolder(folder) ? readdirSync(folder).sort() : []);

export function findFile(folder: string, names: string[]): string | undefined {
  return names.map((name) => join(folder, name)).find(isFile);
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
