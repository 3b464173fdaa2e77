import { readdirSync, realpathSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { messageOf, type Problem } from '../model/problem.ts';
import { isFile, isFolder, isInside, relativePath } from './paths.ts';

/** Every file below a folder, in a fixed order. Symbolic links are followed, and a loop is reported. */
export function listFiles(
  top: string,
  problems: Problem[],
  skip: (path: string, name: string, isFolder: boolean) => boolean,
): string[] {
  const files: string[] = [];
  function visit(folder: string, above: string[]) {
    let real: string;
    let entries: Dirent[];
    try {
      real = realpathSync(folder);
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      // Under the dev server, a folder may go at any moment.
      if (isFolder(folder))
        problems.push({ file: folder, line: 1, message: `This folder cannot be read: ${messageOf(error)}` });
      return;
    }
    if (above.some((ancestor) => isInside(real, ancestor))) {
      const target = relativePath(above.at(-1) ?? real, real) || '.';
      const message = `This symbolic link leads back to "${target}", which makes a loop. Remove it.`;
      return void problems.push({ file: folder, line: 1, message });
    }
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const isLink = entry.isSymbolicLink();
      const holdsFiles = isLink ? isFolder(path) : entry.isDirectory();
      if (skip(path, entry.name, holdsFiles)) continue;
      if (holdsFiles) visit(path, [...above, real]);
      else if (isLink ? isFile(path) : entry.isFile()) files.push(path);
      else if (isLink) {
        problems.push({
          file: path,
          line: 1,
          message: 'This symbolic link points to nothing, or is part of a loop. Fix or remove it.',
        });
      }
    }
  }
  visit(top, []);
  return files;
}
