const ROWS_PER_PAGE = 10;

/** The row that a key moves the highlight to, if it is such a key. Arrows go round, and paging stops at the ends. */
export function rowAfterKey(key: string, row: number, count: number): number | undefined {
  if (count === 0) return undefined;
  if (key === 'ArrowDown') return (row + 1) % count;
  if (key === 'ArrowUp') return (row + count - 1) % count;
  if (key === 'PageDown') return Math.min(count - 1, row + ROWS_PER_PAGE);
  if (key === 'PageUp') return Math.max(0, row - ROWS_PER_PAGE);
  return undefined;
}
