import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { isFolder } from '../../../toolkit.ts';

/** The files behind the paths and globs of `getPathsToWatch`. */
export function watchedFiles(patterns: string[]): string[] {
  return patterns.flatMap((written) => {
    const pattern = written.replaceAll('\\', '/');
    const { base, isGlob } = picomatch.scan(pattern);
    if (!isFolder(base)) return isGlob ? [] : [written];
    const matches = isGlob ? picomatch(pattern, { dot: true }) : () => true;
    return readdirSync(base, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .filter((file) => matches(file.replaceAll('\\', '/')));
  });
}
