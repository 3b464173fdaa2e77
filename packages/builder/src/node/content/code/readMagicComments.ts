import type { MagicComment } from '../../model/configParts.ts';
import type { CodeLine } from './CodeLine.ts';
import { splitCommentEnd } from './splitCommentEnd.ts';

const OPENING = /^(?:\/\/|#|--|%%?|;+|'|rem|\/\*|\{\s*\/\*|<!--|\(\*)/i;

const HIGHLIGHT: MagicComment = {
  line: 'highlight-next-line',
  block: { start: 'highlight-start', end: 'highlight-end' },
};

/** The words of a line that is one comment. */
function commentIn(line: string): string | undefined {
  const text = line.trim();
  return OPENING.test(text) ? splitCommentEnd(text.replace(OPENING, ''))[0].trim().toLowerCase() : undefined;
}

/** Takes the magic comments out of the code, and applies them to their lines. A site's own come first. */
export function readMagicComments(code: string, own: MagicComment[] = []): CodeLine[] {
  const kinds = [...own, HIGHLIGHT];
  const lines: CodeLine[] = [];
  const open = new Set<MagicComment>();
  let next: MagicComment[] = [];
  for (const line of code.split('\n')) {
    const comment = commentIn(line);
    const says = (words?: string) => words?.toLowerCase() === comment;
    const kind = comment && kinds.find(({ line: one, block }) => [one, block?.start, block?.end].some(says));
    if (!kind) {
      const names = new Set([...open, ...next].map(({ className }) => className));
      const classes = [...names].filter((name) => name !== undefined);
      lines.push({ text: line, isMarked: names.has(undefined), classes, words: [] });
      next = [];
    } else if (says(kind.line)) next.push(kind);
    else if (says(kind.block?.start)) open.add(kind);
    else open.delete(kind);
  }
  return lines;
}
