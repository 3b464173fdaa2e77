import { join, relative } from 'node:path';
import type { PageFolder } from '../model/area.ts';
import { onDisk } from './onDisk.ts';
import { isFile, isInside } from './paths.ts';

/** The translation of one of the site's files, or the file itself where there is none. */
export function translatedFile(file: string, folders: PageFolder[]): string {
  for (const { folder, translatedFolder } of folders) {
    const candidate =
      translatedFolder && isInside(folder, file) && onDisk(join(translatedFolder, relative(folder, file)));
    if (candidate && isFile(candidate)) return candidate;
  }
  return file;
}

/** The file that a translation stands in for. Its links and imports may start from there. */
export function originalFile(file: string, folders: PageFolder[]): string {
  const found = folders.findLast(
    ({ translatedFolder }) => translatedFolder && isInside(translatedFolder, file),
  );
  return found?.translatedFolder ? onDisk(join(found.folder, relative(found.translatedFolder, file))) : file;
}
