/** How long a section of this height takes to open or close, in ms. It grows ever more slowly. */
export function collapseDuration(height: number): number {
  return Math.round(Math.min(120 + 10 * Math.sqrt(height), 500));
}
