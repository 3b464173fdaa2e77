import { constants, cpSync, lstatSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { isFile, isFolder, isInside, REPORT_MARKER } from '../../../toolkit.ts';
import { baseOfBuild } from '../builds/Build.ts';
import { git } from './repository.ts';

/** Generated pages and built code are far smaller. What is larger is a cache, a virtual environment or the like. */
const LIMIT_PER_PATH = { files: 5000, bytes: 200e6 };
const MAX_FILES = 20_000;

/** How many files there are, or undefined once they are past the limit. */
function countFiles(path: string): number | undefined {
  const waiting = [path];
  let bytes = 0;
  for (const next of waiting) {
    const stats = lstatSync(next);
    bytes += stats.size;
    if (stats.isDirectory()) for (const name of readdirSync(next)) waiting.push(join(next, name));
    if (waiting.length > LIMIT_PER_PATH.files || bytes > LIMIT_PER_PATH.bytes) return undefined;
  }
  return waiting.length;
}

const isOutput = (path: string) => baseOfBuild(path) !== undefined || isFile(join(path, REPORT_MARKER));

const foldersAbove = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];

/**
 * Gives a checked-out commit the files that git ignores: installed packages, and generated files. Packages are linked.
 * The rest is copied, because a site's plugin may write it again, and must not reach the work tree.
 */
export async function borrowIgnoredFiles(top: string, root: string, copy: string): Promise<void> {
  const listed = await git(top, [
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  ]);
  const ignored = listed.split('\0').flatMap((path) => (path ? join(top, path.replace(/\/$/, '')) : []));
  const installed = foldersAbove(root)
    .map((folder) => join(folder, 'node_modules'))
    .filter(isFolder);
  const above = installed.find((folder) => !isInside(top, folder));
  if (above) symlinkSync(above, join(dirname(copy), 'node_modules'), 'junction');

  const nearestFirst = [...installed.filter((folder) => isInside(top, folder)), ...ignored].sort(
    (a, b) => Number(isInside(root, b)) - Number(isInside(root, a)),
  );
  let left = MAX_FILES;
  for (const source of nearestFirst) {
    const target = join(copy, relative(top, source));
    // The commit may have a link where the work tree has a folder.
    const hasPlace = isFolder(dirname(target)) && isInside(copy, realpathSync(dirname(target)));
    if (!hasPlace || lstatSync(target, { throwIfNoEntry: false })) continue;
    if (basename(source) === 'node_modules') {
      symlinkSync(source, target, 'junction');
      continue;
    }
    if (isFolder(source) && (basename(source).startsWith('.') || isOutput(source))) continue;
    try {
      const count = countFiles(source);
      if (count === undefined || count > left) continue;
      left -= count;
      const options = { recursive: true, preserveTimestamps: true, verbatimSymlinks: true };
      cpSync(source, target, { ...options, mode: constants.COPYFILE_FICLONE });
    } catch {
      // A socket, or a file of another user. If the site needs it, its build says so.
    }
  }
}
