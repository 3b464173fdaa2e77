import { suggest } from '../../model/suggest.ts';
import { splitCommentEnd } from './splitCommentEnd.ts';

const LINE_RANGE = /^L(\d+)(?:(-)(?:L?(\d+))?)?$/;
/** The region comments that editors know: `#region name` in any comment, and `region name` after `//` or `#`. */
const REGION_MARK =
  /^(?:(?:\/\/|#|--|%|;|'|rem|::|(?:\{\s*)?\/\*|<!--|\(\*|#pragma)\s*#?|#)(end ?)?region(?:\s+(\S.*))?$/i;

interface RegionMark {
  isEnd: boolean;
  label: string;
  /** It could be an ordinary comment, such as `# Region of the bucket` or `# region = "eu"`. */
  mayBeProse: boolean;
}

type Refuse = (why: string) => Error;

function linesInRange(lines: string[], [, first, dash, last]: RegExpExecArray, refuse: Refuse): string[] {
  const from = Number(first);
  const to = Number(last ?? (dash ? lines.length : from));
  if (from < 1 || to < from || to > lines.length)
    throw refuse(`has lines 1 to ${lines.length}, so it has no lines ${from} to ${to}. Change the range.`);
  return lines.slice(from - 1, to);
}

function regionMark(line: string): RegionMark | undefined {
  const [mark, end, label = ''] = REGION_MARK.exec(splitCommentEnd(line.trim())[0]) ?? [];
  if (mark === undefined) return undefined;
  const mayBeProse = !end && /\s/.test(label) && !/#(pragma )?region/i.test(mark);
  return { isEnd: Boolean(end), label: label.replace(/^"|"$/g, ''), mayBeProse };
}

/** The mark on each line. If more regions start than end, those that read as ordinary comments are not marks. */
function regionMarks(lines: string[], name: string): (RegionMark | undefined)[] {
  const marks = lines.map(regionMark);
  const unended = marks.reduce((count, mark) => (mark ? count + (mark.isEnd ? -1 : 1) : count), 0);
  return unended > 0
    ? marks.map((mark) => (mark?.mayBeProse && mark.label !== name ? undefined : mark))
    : marks;
}

/** The lines of every region with this name, without the comments that mark regions inside it. */
function linesInRegion(lines: string[], name: string, refuse: Refuse): string[] {
  const found: string[] = [];
  const names = new Set<string>();
  const open: string[] = [];
  const marks = regionMarks(lines, name);
  for (const [index, line] of lines.entries()) {
    const mark = marks[index];
    if (!mark) {
      if (open.includes(name)) found.push(line);
    } else if (mark.isEnd) open.splice(open.lastIndexOf(mark.label), 1);
    else {
      open.push(mark.label);
      names.add(mark.label);
    }
  }
  if (!names.has(name)) {
    const advice = suggest(
      name,
      [...names],
      `Put the comments "#region ${name}" and "#endregion" around the lines.`,
    );
    throw refuse(`has no region "${name}". ${advice}`);
  }
  if (open.includes(name)) throw refuse(`never ends the region "${name}". Add the comment "#endregion".`);
  return found;
}

function withoutIndent(lines: string[]): string[] {
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indent));
}

/** A part of a file's text: `L3`, `L3-L9`, `L3-`, or a region by its name. With no part, all of it. */
export function excerptOf(text: string, part: string | undefined, refuse: Refuse): string {
  const lines = text.replace(/\n$/, '').split('\n');
  if (!part) return lines.join('\n');
  const range = LINE_RANGE.exec(part);
  return withoutIndent(range ? linesInRange(lines, range, refuse) : linesInRegion(lines, part, refuse)).join(
    '\n',
  );
}
