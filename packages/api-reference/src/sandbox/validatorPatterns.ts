// Gives a description's patterns to the validator in forms that cannot block the page.
import { format } from '@cfworker/json-schema';
import { mayBeSlow, testPattern } from './patterns.ts';

/** The start of the name of a format that stands for a pattern. The pattern as written follows. */
export const PATTERN_FORMAT = 'pattern:';

// The validator's own check is a pattern that takes minutes to refuse some host names.
format.url = (text) => /^(https?|ftp):\/\/\S+$/i.test(text) && URL.canParse(text);

/** The validator reads patterns in Unicode mode, which refuses the needless escapes of other dialects. */
function usablePattern(pattern: string): string | undefined {
  const tidied = pattern.replace(/\\([^a-z\d\s])/gi, (escape, mark: string) =>
    mark < '\x7f' && !'^$\\.*+?()[]{}|/'.includes(mark) ? `\\x${mark.charCodeAt(0).toString(16)}` : escape,
  );
  return [pattern, tidied].find((candidate) => {
    try {
      return new RegExp(candidate, 'u');
    } catch {
      return false;
    }
  });
}

/** Text that cannot be checked is accepted. */
const matches = (pattern: string, text: string) => testPattern(pattern, text) ?? true;

/** The keywords that check a `pattern`. A format is the validator's only way to call our own code. */
export function patternKeywords(written: string) {
  const pattern = usablePattern(written);
  if (!pattern || !mayBeSlow(pattern)) return { pattern, patternAsWritten: written };
  format[PATTERN_FORMAT + written] = (text) => matches(pattern, text);
  return { format: PATTERN_FORMAT + written };
}

/** A key of `patternProperties`. One that may be slow becomes a list of the `keys` that it matches. */
export function keyPattern(written: string, keys: () => string[]): string {
  const pattern = usablePattern(written);
  if (pattern === undefined) return '^\\b$';
  if (!mayBeSlow(pattern)) return pattern;
  const literals = keys()
    .filter((key) => matches(pattern, key))
    .map((key) => `|^${key.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`);
  // The first part never matches. It keeps apart two patterns that match the same keys.
  return `[](?:${pattern})${literals.join('')}`;
}
