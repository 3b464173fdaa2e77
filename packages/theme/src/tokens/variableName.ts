/** A token's CSS variable: `variableName('color', 'accentSoft')` is `--lectern-color-accent-soft`. */
export function variableName(...path: string[]): string {
  return `--lectern-${path.join('-').replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
