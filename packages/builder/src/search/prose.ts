// A section's text has a line for each paragraph, list item and table row. An excerpt must read as a sentence.

/** Stands between the cells of a row. */
const CELL_EDGE = ' · ';

const isRow = (line = '') => line.includes(CELL_EDGE);

/** "timeout: How long to wait, 30". Ticks and dashes mean nothing without their column's name. */
function asSentence(row: string): string {
  const [first = '', ...others] = row
    .split('·')
    .map((cell) => cell.trim())
    .filter((cell) => /[\p{L}\p{N}]/u.test(cell));
  const rest = others.map((cell, at) =>
    at === others.length - 1 || /[.!?:;,。]$/.test(cell) ? cell : `${cell},`,
  );
  return rest.length > 0 ? `${first.replace(/:$/, '')}: ${rest.join(' ')}` : first;
}

/** The texts that an excerpt may be cut from: all that lies outside tables, and then each row alone, without the headers. */
export function proseOf(text: string): string[] {
  const lines = text.split('\n');
  const outside: string[] = [];
  const rows: string[] = [];
  for (const [at, line] of lines.entries()) {
    if (isRow(line) && isRow(lines[at - 1])) rows.push(asSentence(line));
    else if (!isRow(line) || !isRow(lines[at + 1])) outside.push(line);
  }
  return [outside.join('\n'), ...rows];
}
