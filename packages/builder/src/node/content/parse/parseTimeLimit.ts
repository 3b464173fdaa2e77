import { lineAt } from '../../model/lines.ts';
import { TIME_LIMIT_SECONDS } from '../watchdog.ts';

/** About half of micromark's speed on tables, which it reads most slowly, on a slow machine. */
const CHARACTERS_PER_SECOND = 15_000;
/** Only this much of an average line counts, so that one very long line gets no extra time. */
const CHARACTERS_PER_LINE = 1000;
const MAX_SECONDS = 60;

/** The CPU time that parsing a page may take. A long page gets more, since micromark needs it for valid text too. */
export function parseTimeLimit(text: string): number {
  const size = Math.min(text.length, lineAt(text, text.length) * CHARACTERS_PER_LINE);
  return Math.min(TIME_LIMIT_SECONDS + Math.floor(size / CHARACTERS_PER_SECOND), MAX_SECONDS);
}
