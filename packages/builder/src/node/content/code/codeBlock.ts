import { codeMarkClasses, type Json, type JsonObject } from '@lectern/theme/model';
import type { CodeConfig } from '../../model/configParts.ts';
import { withoutTags } from '../../model/escape.ts';
import { plainLine, type CodeLine } from './CodeLine.ts';
import { fenceOption, withoutOptions } from './fenceOptions.ts';
import { highlight as highlightNow } from './highlight.ts';
import { markWords } from './markWords.ts';
import { readMagicComments } from './readMagicComments.ts';
import { readNotation } from './readNotation.ts';

const RANGES = /\{([\d\s,-]+)\}/;
const LINE_NUMBERS = /(?:^|\s)showLineNumbers(?:=(\d+))?(?=[\s{]|$)/;
const WORD = /(?<=\s)\/([^/\s](?:[^/]*[^/\s])?)\/(?=\s|$)/g;

const sources = new WeakMap<Json[], string[]>();

/** The plain code of a code block's `lines`. If the page gave the HTML itself, the tags are removed from it. */
export const codeOfLines = (lines: Json[]) =>
  sources.get(lines)?.join('\n') ?? withoutTags(lines.filter((line) => typeof line === 'string').join('\n'));

function isInRanges(ranges: string): (line: number) => boolean {
  const bounds = ranges.split(',').map((range) => range.split('-').map(Number));
  return (line) => bounds.some(([from = 0, to = from]) => line >= from && line <= to);
}

const isChanged = ({ classes }: CodeLine) =>
  classes.includes(codeMarkClasses.removed) || classes.includes(codeMarkClasses.added);

interface CodeSettings extends Pick<CodeConfig, 'magicComments' | 'defaultLanguage'> {
  /** Reads `[!code …]` comments and `/words/`. Only a page can load the styles that they need. */
  hasNotation?: boolean;
}

/** The props of the code block for a fence. `info` is all that follows the backticks; unknown words are ignored. */
export function codeBlockProps(
  code: string,
  info: string,
  highlight = highlightNow,
  { magicComments, defaultLanguage, hasNotation }: CodeSettings = {},
): JsonObject {
  const rest = withoutOptions(info, 'title');
  const language = /^(?!showLineNumbers)[^\s{:=]+/.exec(rest)?.[0] ?? defaultLanguage;
  const ranges = RANGES.exec(rest)?.[1];
  const numbers = LINE_NUMBERS.exec(rest);
  // With ranges, the magic comments stay: that is how a page shows them.
  const typed = ranges ? code.split('\n').map(plainLine) : readMagicComments(code, magicComments);
  const lines = hasNotation && code.includes('!code ') ? readNotation(typed) : typed;
  const words = hasNotation ? [...rest.matchAll(WORD)].map(([, word = '']) => word) : [];

  const texts = lines.map(({ text }) => text);
  const hasWords = words.length > 0 || lines.some((line) => line.words.length > 0);
  // Words are marked in the finished HTML, so that cannot be left to another thread.
  const html = hasWords
    ? highlightNow(texts, language).map((line, index) =>
        markWords(line, texts[index] ?? '', [...words, ...(lines[index]?.words ?? [])]),
      )
    : highlight(texts, language);
  // Without its comment, a removed line would read as a part of the code.
  sources.set(html, lines.some(isChanged) ? typed.map(({ text }) => text) : texts);

  const isInRange = ranges ? isInRanges(ranges) : undefined;
  const marked = lines.flatMap(({ isMarked }, index) =>
    isMarked || isInRange?.(index + 1) ? index + 1 : [],
  );
  const classes = lines.flatMap((line, index) =>
    line.classes.length > 0 ? [[index + 1, line.classes.join(' ')]] : [],
  );
  return {
    language,
    title: fenceOption(info, 'title'),
    lines: html,
    markedLines: marked.length > 0 ? marked : undefined,
    lineClasses: classes.length > 0 ? Object.fromEntries(classes) : undefined,
    showLineNumbers: numbers ? (numbers[1] === undefined ? true : Number(numbers[1])) : undefined,
  };
}
