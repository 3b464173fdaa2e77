import { createHash } from 'node:crypto';

/** A short name for some content, safe in a file name on any system. */
export function contentHash(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}
