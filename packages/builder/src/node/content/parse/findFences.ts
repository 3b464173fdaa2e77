import { micromark } from './extended/libraries.ts';
import type { Range } from './nodes.ts';

export interface Fence {
  /** The first word after the opening marks, or ''. */
  language: string;
  /** From the first mark to the end of that line, without the line break. */
  opening: Range;
  /** The whole lines in between, with their indentation and line breaks. */
  body: Range;
  /** From the first mark to the end of that line. Undefined if the block is never closed. */
  closing?: Range;
}

/**
 * The fenced code blocks of a page, in order. As in MDX, they count at any indentation and right after a tag. Tags
 * need not be balanced, and no text is refused.
 */
export function findFences(text: string): Fence[] {
  if (!text.includes('```') && !text.includes('~~~')) return [];
  const { parse, postprocess, preprocess } = micromark();
  const parser = parse({ extensions: [{ disable: { null: ['codeIndented', 'htmlFlow'] } }] });
  // Only blocks matter here, and the text within them is most of the work. Line ends have negative codes, and must stay.
  parser.constructs.text = Object.fromEntries(
    Object.entries(parser.constructs.text).filter(([code]) => Number(code) < 0),
  );
  const events = postprocess(parser.document().write(preprocess()(text, undefined, true)));

  const fences: Fence[] = [];
  let blockEnd = 0;
  for (const [kind, { type, start, end }] of events) {
    if (kind === 'exit') continue;
    const fence = fences.at(-1);
    if (type === 'codeFenced') {
      blockEnd = end.offset;
      const lineEnd = text.indexOf('\n', start.offset);
      const opening = { start: start.offset, end: lineEnd === -1 ? text.length : lineEnd };
      fences.push({
        language: '',
        opening,
        body: { start: Math.min(opening.end + 1, blockEnd), end: blockEnd },
      });
    } else if (fence && type === 'codeFencedFenceInfo') {
      fence.language = text.slice(start.offset, end.offset);
    } else if (fence && type === 'codeFencedFenceSequence' && start.offset > fence.opening.end) {
      fence.closing = { start: start.offset, end: blockEnd };
      fence.body.end = text.lastIndexOf('\n', start.offset) + 1;
    }
  }
  return fences;
}
