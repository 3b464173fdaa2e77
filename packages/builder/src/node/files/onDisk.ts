import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { observed } from './observations.ts';
import { namesIn } from './paths.ts';

/** The names in a folder, by their composed (NFC) form. */
export const spellingsIn = (folder: string): ReadonlyMap<string, string> =>
  new Map(namesIn(folder).map((name) => [name.normalize(), name]));

const hasTwoForms = (text: string) => text.normalize() !== text.normalize('NFD');

/**
 * A path as the disk spells it, as far as it exists. Unicode writes "é" as one character or as two:
 * macOS finds a file by either, and Linux and Windows do not.
 */
export function onDisk(path: string, list = spellingsIn): string {
  if (!hasTwoForms(path) || dirname(path) === path) return path;
  if (existsSync(path)) return observed('spelling', path, path);
  const folder = onDisk(dirname(path), list);
  const name = basename(path);
  return observed('spelling', path, join(folder, list(folder).get(name.normalize()) ?? name));
}

/** What an import may leave out at the end of a path. */
export const IMPORT_SUFFIXES = ['', '.js', '.jsx', '.ts', '.tsx', '.mjs', '.mts', '.json'];

/** `onDisk` for the path of an import, which may leave out the extension and may have a query. */
export function importOnDisk(specifier: string): string {
  const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(specifier) ?? [];
  const spellings = IMPORT_SUFFIXES.map((extension) => onDisk(path + extension));
  return (spellings.find((spelling) => existsSync(spelling)) ?? path) + query;
}
