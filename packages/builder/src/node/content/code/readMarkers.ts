import type { MagicComment } from '../../model/configParts.ts';

const OPENING = /^(?:\/\/|#|--|%%?|;+|'|rem|\/\*|\{\s*\/\*|<!--|\(\*)/i;
const CLOSING = /(?:\*\/\s*\}?|-->|\*\))$/;

const HIGHLIGHT: MagicComment = {
  line: 'highlight-next-line',
  block: { start: 'highlight-start', end: 'highlight-end' },
};

interface MarkedCode {
  lines: string[];
  /** Counted from 1. */
  marked: number[];
  /** By the number of the line. */
  classes?: Record<number, string>;
}

/** The words of a line that is one comment. */
function commentIn(line: string): string | undefined {
  const text = line.trim();
  return OPENING.test(text) ? text.replace(OPENING, '').replace(CLOSING, '').trim().toLowerCase() : undefined;
}

/** Takes the magic comments out of the code, and numbers the lines that they mark. A site's own come first. */
export function readMarkers(code: string, own: MagicComment[] = []): MarkedCode {
  const kinds = [...own, HIGHLIGHT];
  const result: MarkedCode = { lines: [], marked: [] };
  const open = new Set<MagicComment>();
  let next: MagicComment[] = [];
  for (const line of code.split('\n')) {
    const comment = commentIn(line);
    const says = (words?: string) => words?.toLowerCase() === comment;
    const kind = comment && kinds.find(({ line: one, block }) => [one, block?.start, block?.end].some(says));
    if (!kind) {
      const number = result.lines.push(line);
      const names = new Set([...open, ...next].map(({ className }) => className));
      if (names.delete(undefined)) result.marked.push(number);
      if (names.size > 0) (result.classes ??= {})[number] = [...names].join(' ');
      next = [];
    } else if (says(kind.line)) next.push(kind);
    else if (says(kind.block?.start)) open.add(kind);
    else open.delete(kind);
  }
  return result;
}
