import { resolve } from 'node:path';
import { InputError, type Place } from '../model/problem.ts';

/** The site's folder, and the way to a line of its config file. */
export interface ConfigOrigin {
  root: string;
  placeOf: (...clues: string[]) => Place;
}

/** The full path of what a key of the config names. */
export function mustExist(
  { root, placeOf }: ConfigOrigin,
  key: string,
  path: string,
  exists: (path: string) => boolean,
): string {
  if (exists(resolve(root, path))) return resolve(root, path);
  throw new InputError({
    ...placeOf(key, path),
    message: `"${key}" names "${path}", which does not exist. Give its path from the config file.`,
  });
}
