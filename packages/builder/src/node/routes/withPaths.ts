import { posix } from 'node:path';
import type { FrontMatter } from '../content/frontMatter/schema.ts';
import type { Conventions } from '../model/area.ts';
import { docPaths, indexRank, withoutExtension, type DocPaths } from './docPaths.ts';
import { prefixRule } from './numberPrefixes.ts';

interface PageFile {
  /** From the area's folder, with a Markdown extension. */
  path: string;
  frontMatter: FrontMatter;
  /** A draft, in a build. */
  isLeftOut?: boolean;
}

/**
 * A page's priority as its folder's index page: the lowest number wins. A page with a `slug`, or a name such as
 * `01-index`, ranks with `index`. A draft that is left out ranks below all published pages.
 */
function indexPriority({ path, frontMatter, isLeftOut }: PageFile): number {
  const rank = frontMatter.slug === undefined ? Math.max(indexRank(path), 0) : 0;
  return isLeftOut ? rank + 3 : rank;
}

/** Gives an area's pages their ids and routes. Of several that could head one folder, the rest become ordinary pages. */
export function withPaths<Page extends PageFile>(
  pages: Page[],
  conventions?: Pick<Conventions, 'splitsVersionRanges'>,
): (Page & DocPaths)[] {
  const splitPath = prefixRule(
    pages.map(({ path }) => withoutExtension(path)),
    conventions,
  );
  const placed = pages.map((page) => ({ ...page, ...docPaths(page.path, page.frontMatter, splitPath) }));
  const keyOf = ({ path, slug }: Page & DocPaths) => `${posix.dirname(path)}\0${slug}`;
  const best = new Map<string, number>();
  for (const page of placed)
    best.set(keyOf(page), Math.min(indexPriority(page), best.get(keyOf(page)) ?? Infinity));
  return placed.map((page) =>
    page.isIndex && indexPriority(page) !== best.get(keyOf(page))
      ? { ...page, ...docPaths(page.path, page.frontMatter, splitPath, false) }
      : page,
  );
}
