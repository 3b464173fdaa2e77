import { createHash } from 'node:crypto';

/** A hash that is short enough for the name of a file. */
export const shortHash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);
