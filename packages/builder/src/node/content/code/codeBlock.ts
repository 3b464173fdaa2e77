import type { Json, JsonObject } from '@lectern/theme/model';
import type { CodeConfig } from '../../model/configParts.ts';
import { withoutTags } from '../../model/escape.ts';
import { highlight as highlightNow } from './highlight.ts';
import { readMarkers } from './readMarkers.ts';

const TITLE = /(?:^|[\s:])title=(?:"([^"]*)"|'([^']*)'|(\S+))/;
const RANGES = /\{([\d\s,-]+)\}/;
const LINE_NUMBERS = /(?:^|\s)showLineNumbers(?:=(\d+))?(?=[\s{]|$)/;

const sources = new WeakMap<Json[], string[]>();

/** The code behind a code block's `lines`. A page may have written their HTML itself. */
export const codeOf = (lines: Json[]) =>
  sources.get(lines)?.join('\n') ?? withoutTags(lines.filter((line) => typeof line === 'string').join('\n'));

function linesInRanges(ranges: string, count: number): number[] {
  const bounds = ranges.split(',').map((range) => range.split('-').map(Number));
  return Array.from({ length: count }, (_, index) => index + 1).filter((line) =>
    bounds.some(([from = 0, to = from]) => line >= from && line <= to),
  );
}

/** The props of the code block for a fence. `info` is all that follows the backticks; unknown words are ignored. */
export function codeBlockProps(
  code: string,
  info: string,
  highlight = highlightNow,
  { magicComments, defaultLanguage }: Pick<CodeConfig, 'magicComments' | 'defaultLanguage'> = {},
): JsonObject {
  const title = TITLE.exec(info);
  const rest = info.replace(TITLE, ' ');
  const language = /^(?!showLineNumbers)[^\s{:=]+/.exec(rest)?.[0] ?? defaultLanguage;
  const ranges = RANGES.exec(rest)?.[1];
  const numbers = LINE_NUMBERS.exec(rest);
  // With ranges, the comments stay: that is how a page shows them.
  const { lines, marked, classes } = ranges
    ? { lines: code.split('\n'), marked: [], classes: undefined }
    : readMarkers(code, magicComments);
  const markedLines = ranges ? linesInRanges(ranges, lines.length) : marked;
  const html = highlight(lines, language);
  sources.set(html, lines);
  return {
    language,
    title: title?.[1] ?? title?.[2] ?? title?.[3],
    lines: html,
    markedLines: markedLines.length > 0 ? markedLines : undefined,
    lineClasses: classes,
    showLineNumbers: numbers ? (numbers[1] === undefined ? true : Number(numbers[1])) : undefined,
  };
}
