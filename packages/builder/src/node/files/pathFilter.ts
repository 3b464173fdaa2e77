import { createRequire } from 'node:module';
import type picomatch from 'picomatch';
import type { FolderOptions } from '../model/folderOptions.ts';

/** A pattern that names a folder stands for all that is in it. */
const expand = (patterns: string[]) =>
  patterns
    .map((pattern) => pattern.normalize().replace(/^(!(?!\())?(\.?\/)?|\/$/g, ''))
    .flatMap((pattern) => [pattern, `${pattern}/**`])
    .filter(Boolean);

/** Tells whether `include` and `exclude` let a file be a page, by its path in their folder. */
export function pathFilter({ include, exclude }: FolderOptions): (path: string) => boolean {
  if (!include && !exclude) return () => true;
  const match: typeof picomatch = createRequire(import.meta.url)('picomatch');
  // `!(a|b)` is a pattern of its own, and no negation.
  const isNegated = (pattern: string) => /^!(?!\()/.test(pattern);
  const wanted = include?.filter((pattern) => !isNegated(pattern)) ?? [];
  const isWanted = match(expand(wanted.length > 0 || include?.length === 0 ? wanted : ['**']));
  const isUnwanted = match(expand([...(exclude ?? []), ...(include?.filter(isNegated) ?? [])]));
  return (path) => isWanted(path.normalize()) && !isUnwanted(path.normalize());
}
