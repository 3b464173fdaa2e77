import { basename, dirname } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { namesIn } from '../files/paths.ts';

/** The candidate that `wanted` is most likely a slip for, if any is near enough. */
export function nearest(wanted: string, candidates: Iterable<string>): string | undefined {
  const lower = wanted.toLowerCase();
  const name = lastSegment(lower);
  let best: string | undefined;
  let bestScore = Math.max(2, Math.ceil(name.length / 2)) + 1;
  for (const candidate of candidates) {
    const other = candidate.toLowerCase();
    const edits = distance(lower, other);
    // The same name in another folder is a moved page, however far the paths are apart.
    const score = lastSegment(other) === name ? Math.min(edits, 2 + edits / 1000) : edits;
    if (score < bestScore) [best, bestScore] = [candidate, score];
  }
  return best;
}

function lastSegment(path: string): string {
  const trimmed = path.endsWith('/') ? path.slice(0, -1) : path;
  return trimmed.slice(trimmed.lastIndexOf('/') + 1);
}

/** The end of an error message: the nearest match, or else `advice`. */
export function suggest(wanted: string, candidates: Iterable<string>, advice: string): string {
  const match = nearest(wanted, candidates);
  return match === undefined ? advice : `Did you mean "${match}"?`;
}

/** For a path that leads to no file: the nearest name in the same folder, spelled as the page would write it. */
export function suggestSibling(written: string, path: string): string {
  const folder = written.slice(0, written.lastIndexOf('/') + 1);
  return suggest(
    folder + basename(path),
    namesIn(dirname(path)).map((name) => folder + name),
    'Check the path.',
  );
}
