import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findFile, namesIn } from '../files/paths.ts';
import { InputError, messageOf } from '../model/problem.ts';
import { STARTER } from './starter.ts';

/** Writes a file unless it is there, and says whether it did. */
export function writeNew(file: string, content: string): boolean {
  try {
    if (lstatSync(file, { throwIfNoEntry: false })) return false;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag: 'wx' });
    return true;
  } catch (error) {
    throw new InputError({
      file,
      line: 1,
      message: `This cannot be written (${messageOf(error)}). Choose a folder that you can write to.`,
    });
  }
}

/** Writes a small site and gives the paths that it wrote. Nothing that is there is changed or hidden. */
export function init(root: string, configFiles: string[]): string[] {
  const existing = findFile(root, configFiles);
  if (existing)
    throw new InputError({
      file: existing,
      line: 1,
      message: 'This folder already has a site. Run "lectern dev" to see it.',
    });

  const hasPages = namesIn(join(root, 'docs')).some((name) => !name.startsWith('.'));
  const files = Object.entries(STARTER)
    .filter(([path]) => !(hasPages && path.startsWith('docs/')))
    // The example link in the navbar leads to an example page.
    .map(([path, content]) => [path, hasPages ? content.replace(/^ *navbar:.*\n/m, '') : content] as const);

  return files.flatMap(([path, content]) => (writeNew(join(root, path), content) ? [path] : []));
}
