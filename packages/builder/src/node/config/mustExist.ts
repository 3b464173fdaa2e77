import { resolve } from 'node:path';
import { onDisk } from '../files/onDisk.ts';
import type { ConfigOrigin } from '../model/config.ts';
import { InputError } from '../model/problem.ts';

/** The full path of what a key of the config names. */
export function mustExist(
  { root, placeOf }: ConfigOrigin,
  key: string,
  path: string,
  exists: (path: string) => boolean,
): string {
  const found = onDisk(resolve(root, path));
  if (exists(found)) return found;
  throw new InputError({
    ...placeOf(key, path),
    message: `"${key}" names "${path}", which does not exist. Give its path relative to the config file.`,
  });
}
