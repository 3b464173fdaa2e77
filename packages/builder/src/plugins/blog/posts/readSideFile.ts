import { resolve } from 'node:path';
import type { ParsedFile } from '@lectern/theme/model';
import { isFile, type SiteHost } from '../../../toolkit.ts';

const TEXT_KEYS = ['name', 'title', 'label', 'description', 'permalink'];

/** Reads the file of authors or of tags from the first folder that has it. Only one that was named must exist. */
export function readSideFile(
  kind: 'authors' | 'tags',
  named: string | false | undefined,
  folders: string[],
  site: SiteHost,
): ParsedFile | undefined {
  if (named === false) return undefined;
  const names =
    named === undefined ? ['yml', 'yaml', 'json'].map((extension) => `${kind}.${extension}`) : [named];
  const file = folders.flatMap((folder) => names.map((name) => resolve(folder, name))).find(isFile);
  if (file) return site.readData(file, { textKeys: TEXT_KEYS });
  if (named !== undefined)
    site.report({
      ...site.placeInConfig('plugins', named),
      message: `The blog's ${kind} file, "${named}", does not exist. Give its path relative to the folder of posts.`,
    });
  return undefined;
}
