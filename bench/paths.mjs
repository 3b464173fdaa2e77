import { fileURLToPath } from 'node:url';

/** The full path of a file, given its path from this folder. */
export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const LECTERN = here('../packages/builder/bin/lectern.js');
