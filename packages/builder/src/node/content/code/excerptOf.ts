import { suggest } from '../../model/suggest.ts';

const LINE_RANGE = /^L(\d+)(?:(-)(?:L?(\d+))?)?$/;
/** As editors fold them: `#region name` in any comment, and `region name` after `//` or `#`. */
const REGION_MARK =
  /^\s*(?:(?:\/\/|#|--|%|;|'|rem|::|\{?\s*\/\*|<!--|\(\*|#pragma)\s*#?|#)(end ?)?region(?:\s+"?(.*?)"?)??\s*(?:\*\/\s*\}?|-->|\*\))?\s*$/i;

type Refuse = (why: string) => Error;

function linesInRange(lines: string[], [, first, dash, last]: RegExpExecArray, refuse: Refuse): string[] {
  const from = Number(first);
  const to = Number(last ?? (dash ? lines.length : from));
  if (from < 1 || to < from || to > lines.length)
    throw refuse(`has lines 1 to ${lines.length}, so it has no lines ${from} to ${to}. Change the range.`);
  return lines.slice(from - 1, to);
}

/** The lines of every region with this name, without the comments that mark regions inside it. */
function linesInRegion(lines: string[], name: string, refuse: Refuse): string[] {
  const found: string[] = [];
  const names = new Set<string>();
  const open: string[] = [];
  for (const line of lines) {
    const [mark, isEnd, label = ''] = REGION_MARK.exec(line) ?? [];
    if (mark === undefined) {
      if (open.includes(name)) found.push(line);
    } else if (isEnd) open.splice(open.lastIndexOf(label), 1);
    else {
      open.push(label);
      names.add(label);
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
