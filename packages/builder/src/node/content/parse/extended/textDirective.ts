import { labelOf, NAME } from './containerOpening.ts';

const BEFORE_LABEL = new RegExp(`:${NAME}(?=\\[)`, 'uy');
const LONGEST_LABEL = 1000;

/** In `Note:see[this](./a.md)` or `at 09:45[^1]`, the brackets after the colon are not a directive's label. */
export function startsLink(source: string, colon: number): boolean {
  BEFORE_LABEL.lastIndex = colon;
  if (!BEFORE_LABEL.test(source)) return false;
  const rest = source.slice(BEFORE_LABEL.lastIndex, BEFORE_LABEL.lastIndex + LONGEST_LABEL);
  const label = labelOf(rest);
  return label.startsWith('[^') || (label !== '' && /^[([]/.test(rest.slice(label.length)));
}
