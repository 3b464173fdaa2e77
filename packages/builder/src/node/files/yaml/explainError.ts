import type { YAMLException } from 'js-yaml';
import type { Problem } from '../../model/problem.ts';

/** Text copied from a web page has these in its indentation and after its keys. */
const PASTED_SPACE = /^ *(?:-|[\w-]+:)?[\u00a0\u3000]/;
const NO_SPACE_AFTER_COLON = /^ *[\w-]+:[^\s/]/;

function adviceFor(reason: string): string {
  if (/^(duplicated|tab char|nesting)/.test(reason)) return '';
  if (reason === 'deficient indentation') return ' Close the quote or bracket above, or indent this line.';
  if (reason.includes('multiline key')) return ' Write "key: value", with a space after the colon.';
  return ' Put quotes around a value that contains ": " or starts with punctuation.';
}

/** The parser's error, at the line that the author has to change. */
export function explainError({ reason, mark }: YAMLException, source: string, file: string): Problem {
  const lines = source.split('\n');
  const stopped = mark?.line ?? 0;
  const before = lines.slice(0, stopped).findLastIndex((line) => !/^[ \t]*(#|$)/.test(line));

  let pasted = [before, stopped, stopped + 1].find((index) => PASTED_SPACE.test(lines[index] ?? ''));
  if (pasted !== undefined) {
    while (PASTED_SPACE.test(lines[pasted - 1] ?? '')) pasted--;
    const message = 'This line has a no-break space or a wide space. Replace it with a normal space.';
    return { file, line: pasted + 1, message };
  }
  if (/\.json$/i.test(file))
    return { file, line: stopped + 1, message: `This is not valid JSON: ${reason}.` };

  // A line that is not "key: value" is read as the start of the next key, so the parser stops a line late.
  const isLate =
    reason.includes('multiline key') ||
    (reason.startsWith('end of the stream') && NO_SPACE_AFTER_COLON.test(lines[before] ?? ''));
  return {
    file,
    line: (isLate ? Math.max(before, 0) : stopped) + 1,
    message: `This is not valid YAML: ${reason}.${adviceFor(isLate ? 'multiline key' : reason)}`,
  };
}
