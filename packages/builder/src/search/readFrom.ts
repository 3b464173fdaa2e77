import { MANIFEST_FILE } from './format.ts';
import type { ReadFile } from './IndexFiles.ts';

const TIMEOUT_MS = 15_000;

/** Reads the files of the site at `base`, which is a path or a URL with a slash at its end. */
export function readFrom(base: string): ReadFile {
  return async (path) => {
    const response = await fetch(base + path, {
      ...(path === MANIFEST_FILE && { cache: 'no-cache' }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`${base + path} answered ${response.status}.`);
    return response.text();
  };
}
