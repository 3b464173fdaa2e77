import type { Conventions } from '../model/area.ts';

/** The name of a file or folder without its number prefix, and the position that the prefix gives. */
export interface Prefixed {
  name: string;
  position?: number;
}

/** Splits each step of a path from the docs folder, which has no extension. */
export type SplitPath = (path: string) => Prefixed[];

const VERSION_OR_DATE = /^\d+[-_.]\d/;
const PREFIX = /^(\d+)\s*[-_.]+\s*([^-_.\s].*)$/;
/** `1.x`, `2.x.x`. */
const RANGE = /^(0|[1-9]\d*)(\.x)+$/i;
/** `2.x-migration`, but also `3.x-axis` in a folder that is numbered with dots. */
const STARTS_LIKE_RANGE = /^(0|[1-9]\d*)\.x(?![\p{L}\p{N}])/iu;
const DOT_PREFIX = /^\d+\.\p{L}/u;

/** Splits `01-start` into its position and name. A version or a date, such as `3.2.0` or `2024-05-notes`, stays whole. */
function splitPrefix(name: string): Prefixed {
  const [, digits, rest] = (VERSION_OR_DATE.test(name) ? null : PREFIX.exec(name)) ?? [];
  return rest === undefined ? { name } : { name: rest, position: Number(digits) };
}

const stepsOf = (path: string) =>
  path.split('/').map((name, depth, names) => ({ name, parent: names.slice(0, depth).join('/') }));

/** The rule for the number prefixes of one area, given the paths of all its pages. */
export function prefixRule(
  paths: string[],
  { splitsVersionRanges }: Pick<Conventions, 'splitsVersionRanges'> = {},
): SplitPath {
  const numberedWithDots = new Set(
    paths
      .flatMap(stepsOf)
      .filter(({ name }) => DOT_PREFIX.test(name) && !STARTS_LIKE_RANGE.test(name))
      .map(({ parent }) => parent),
  );
  return (path) =>
    stepsOf(path).map(({ name, parent }) => {
      const isRange = RANGE.test(name) || (STARTS_LIKE_RANGE.test(name) && !numberedWithDots.has(parent));
      return isRange && !splitsVersionRanges ? { name } : splitPrefix(name);
    });
}
