import { fetchInTime } from '@lectern/theme/model';
import { MANIFEST_FILE } from './format.ts';
import type { ReadFile } from './IndexFiles.ts';

/** Reads the files of the site at `base`, which is a path or a URL with a slash at its end. */
export function readFrom(base: string): ReadFile {
  return async (path) => {
    const response = await fetchInTime(base + path, path === MANIFEST_FILE ? { cache: 'no-cache' } : {});
    if (!response.ok) throw new Error(`${base + path} answered ${response.status}.`);
    return response.text();
  };
}
