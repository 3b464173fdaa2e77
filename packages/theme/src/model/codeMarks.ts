/**
 * The classes of lines and words that `[!code …]` comments mark.
 * @internal
 */
export const codeMarkClasses = {
  added: 'lectern-line-added',
  removed: 'lectern-line-removed',
  error: 'lectern-line-error',
  warning: 'lectern-line-warning',
  focused: 'lectern-line-focused',
  unfocused: 'lectern-line-unfocused',
  word: 'lectern-code-word',
} as const;

/**
 * How many lines of a folded code block show.
 * @internal
 */
export const FOLDED_LINES = 12;
