import type { Root } from 'mdast';
import { tooDeepAt } from './depth.ts';
import { differsInMdx } from './differsInMdx.ts';
import { MdxError } from './extended/mdxErrors.ts';
import { parseExtended } from './extended/parseExtended.ts';
import type { Dialect } from './extended/ParseSession.ts';
import { hasHardNesting } from './hasHardNesting.ts';
import { needsExtensions } from './needsExtensions.ts';
import { parseMarkdown, type MathSyntax } from './parser.ts';
import { usesMdx } from './usesMdx.ts';
import { withoutCode } from './withoutCode.ts';

export interface ParseRequest {
  text: string;
  /** With `detect`, the text is MDX only if it uses MDX. `mixed` is MDX in which stray brackets are text. */
  format: 'md' | 'mdx' | 'mixed' | 'detect';
  /** Whether `$x$` is maths. */
  inlineMath: boolean;
}

export type ParseResult =
  | { tree: Root }
  | { tooDeepAt: number }
  | { error: { line: number; message: string } };

/** What is left to do for a page that the fast parser cannot read. */
interface Extended {
  dialect: Dialect;
  math: MathSyntax;
}

/** For a longer page, exact nesting is not worth the time and memory that micromark needs. */
const LONG_PAGE = 100_000;

const MATH_FENCE = /^[ \t>]*\$\$[ \t]*$/m;

function mathOf({ text, inlineMath }: ParseRequest): MathSyntax {
  if (inlineMath) return 'all';
  if (!MATH_FENCE.test(text)) return 'none';
  // Markdown reads indented JSX content as code. So on a page with tags, a `$$` that seems to be in code counts too.
  return /^\s*<\/\w/m.test(text) || MATH_FENCE.test(withoutCode(text)) ? 'double' : 'none';
}

function checked(tree: Root): ParseResult {
  const line = tooDeepAt(tree);
  return line === undefined ? { tree } : { tooDeepAt: line };
}

/** A quick look. It may miss a page that turns out to be MDX. */
export const isSurelyMdx = (request: ParseRequest): boolean =>
  request.format === 'mdx' ||
  (request.format !== 'md' &&
    /^import |<[A-Z]/m.test(request.text) &&
    usesMdx(request.text, mathOf(request)));

/** The tree of a page of plain Markdown. For any other page, how to parse it. */
export function parseIfPlain(request: ParseRequest): ParseResult | Extended {
  const { text, format } = request;
  const math = mathOf(request);
  if (format === 'mdx') return { dialect: 'mdx', math };
  if (format !== 'md' && usesMdx(text, math)) return { dialect: 'mixed', math };
  const result = checked(parseMarkdown(text, math));
  if (!('tree' in result)) return result;
  if (format === 'mixed' && differsInMdx(result.tree, text)) return { dialect: 'mixed', math };
  const isMisread =
    (text.length < LONG_PAGE && hasHardNesting(result.tree)) || needsExtensions(result.tree, text);
  return isMisread ? { dialect: 'markdown', math } : result;
}

/** Some input makes this run for ever, so give it a whole page only through `parseSafely`. */
export function parseText(request: ParseRequest): ParseResult {
  try {
    const result = parseIfPlain(request);
    return 'dialect' in result ? checked(parseExtended(request.text, result.dialect, result.math)) : result;
  } catch (error) {
    if (error instanceof MdxError) return { error: { line: error.line, message: error.message } };
    // The stack overflowed before the levels could be counted.
    if (error instanceof RangeError) return { tooDeepAt: 1 };
    throw error;
  }
}

/** A few lines of Markdown, such as a title. They give an empty tree if they are nested too deeply. */
export function parseSnippet(text: string): Root {
  const result = parseText({ text, format: 'md', inlineMath: false });
  return 'tree' in result ? result.tree : { type: 'root', children: [] };
}
