import { hash } from 'node:crypto';

/** A short name for some content, safe in a file name on any system. */
export function contentHash(content: string | Uint8Array): string {
  return hash('sha256', content).slice(0, 12);
}
