import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../model/problem.ts';
import { isFile, isFolder, isInside, relativePath } from './paths.ts';

/** Every file below a folder, in a fixed order. Symbolic links are followed, and a loop is reported. */
export function listFiles(
  top: string,
  problems: Problem[],
  skip: (path: string, name: string, isFolder: boolean) => boolean,
): string[] {
  const files: string[] = [];
  function visit(folder: string, ancestors: string[]) {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const isLink = entry.isSymbolicLink();
      const holdsFiles = isLink ? isFolder(path) : entry.isDirectory();
      if (skip(path, entry.name, holdsFiles)) continue;
      if (holdsFiles) {
        const real = realpathSync(path);
        if (!ancestors.some((ancestor) => isInside(real, ancestor))) visit(path, [...ancestors, real]);
        else {
          const target = relativePath(realpathSync(folder), real) || '.';
          problems.push({
            file: path,
            line: 1,
            message: `This symbolic link leads back to "${target}", which makes a loop. Remove it.`,
          });
        }
      } else if (isLink ? isFile(path) : entry.isFile()) files.push(path);
      else if (isLink) {
        problems.push({
          file: path,
          line: 1,
          message: 'This symbolic link leads to nothing, or round in a loop. Mend or remove it.',
        });
      }
    }
  }
  visit(top, [realpathSync(top)]);
  return files;
}
