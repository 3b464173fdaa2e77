import { posix } from 'node:path';
import escapeRegExp from 'es-toolkit/compat/escapeRegExp';

/** A path that a plugin gave, as one below the base. However many `..` it holds, it stays there. */
export const publishedPath = (path: string) => posix.join('/', path.replaceAll('\\', '/'));

/** Tells whether a path is among a plugin's `outputs`, where `*` stands for any text. */
export function outputMatcher(outputs: string[]): (path: string) => boolean {
  const patterns = outputs.map((output) => publishedPath(output).split('*').map(escapeRegExp).join('.*'));
  const pattern = new RegExp(`^(?:${patterns.join('|')})$`, 's');
  return (path) => pattern.test(path);
}
