import { codeMarkClasses } from '@lectern/theme/model';
import type { CodeLine } from './CodeLine.ts';
import { splitCommentEnd } from './splitCommentEnd.ts';

// The `[!code …]` comments that Shiki and VitePress made usual.

/** The next mark may have a comment of its own, as in `// [!code focus] // [!code ++]`. */
const MARK =
  /^\[!code (\+\+|--|focus|highlight|hl|error|warning|word:[^\]]+?)(?::(\d+))?\](?:\s*(?:\/\/|#))?$/;
const EMPTY_COMMENT = /(?<!\S)(?:\/\/|#|--|%%?|;+|'|rem|(?:\{\s*)?\/\*|<!--|\(\*)$|\/\/$/i;

const CLASSES: Record<string, string> = {
  '++': codeMarkClasses.added,
  '--': codeMarkClasses.removed,
  focus: codeMarkClasses.focused,
  error: codeMarkClasses.error,
  warning: codeMarkClasses.warning,
};

function apply(line: CodeLine, kind: string): void {
  const className = CLASSES[kind];
  if (className) line.classes.push(className);
  else if (kind.startsWith('word:')) line.words.push(kind.slice('word:'.length));
  else line.isMarked = true;
}

const lastMark = (text: string) => MARK.exec(text.slice(text.lastIndexOf('[!code ')));

/** A line without the marks at its end, and without their comment if that says nothing else. */
function splitMarks(line: string): { text: string; marks: RegExpExecArray[] } {
  const [start, closing] = splitCommentEnd(line);
  const marks: RegExpExecArray[] = [];
  let before = start;
  for (let mark = lastMark(before); mark; mark = lastMark(before)) {
    marks.push(mark);
    before = before.slice(0, -mark[0].length).trimEnd();
  }
  if (marks.length === 0) return { text: line, marks };
  const text = EMPTY_COMMENT.test(before) ? before.replace(EMPTY_COMMENT, '') : `${before} ${closing}`;
  return { text: text.trimEnd(), marks: marks.toReversed() };
}

/** Takes the marks out of the code, and applies them. One that has a line to itself starts at the next line. */
export function readNotation(given: CodeLine[]): CodeLine[] {
  const lines: CodeLine[] = [];
  const ranges: { kind: string; from: number; count: number }[] = [];
  for (const line of given) {
    const { text, marks } = splitMarks(line.text);
    for (const [, kind = '', count] of marks)
      ranges.push({
        kind,
        from: lines.length,
        count: Number(count ?? (kind.startsWith('word:') ? Infinity : 1)),
      });
    if (marks.length === 0 || text !== '')
      lines.push({ ...line, text: text.replaceAll('[!!code ', '[!code ') });
  }
  for (const { kind, from, count } of ranges)
    for (const line of lines.slice(from, from + count)) apply(line, kind);

  const isFocused = ({ classes }: CodeLine) => classes.includes(codeMarkClasses.focused);
  if (lines.some(isFocused))
    for (const line of lines) if (!isFocused(line)) line.classes.push(codeMarkClasses.unfocused);
  return lines;
}
