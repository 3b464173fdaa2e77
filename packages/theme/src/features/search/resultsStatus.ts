import { formatLabel, type Labels } from '../../model/index.ts';
import type { FoundResults } from './useResults.ts';

/** How many results there are, in words. */
export function resultsStatus(labels: Labels, found: FoundResults | undefined): string {
  if (!found) return '';
  return found.total === 1 ? labels.searchCountOne : formatLabel(labels.searchCount, { count: found.total });
}
