import { distance } from 'fastest-levenshtein';

/** The candidate that `wanted` is most likely a typo for, if any is near enough. */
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

export function lastSegment(path: string): string {
  const trimmed = path.endsWith('/') ? path.slice(0, -1) : path;
  return trimmed.slice(trimmed.lastIndexOf('/') + 1);
}

/** The end of an error message: the nearest match, or else `advice`. */
export function suggest(wanted: string, candidates: Iterable<string>, advice: string): string {
  return didYouMean(nearest(wanted, candidates), advice);
}

export function didYouMean(match: string | undefined, advice: string): string {
  return match === undefined ? advice : `Did you mean "${match}"?`;
}
