import type { Root } from 'mdast';
import { markdownToMdast, mdxToMdast } from 'satteri';
import { tooDeepAt } from './depth.ts';

// The only module that knows the parser.
const optionsFor = (math: MathSyntax) => ({
  features: {
    gfm: true,
    directive: true,
    frontmatter: false,
    math: math !== 'none' && { singleDollarTextMath: math === 'all' },
  },
});

/** `double` reads only `$$`, so that prices stay text. */
export type MathSyntax = 'none' | 'double' | 'all';

export function parseMarkdown(source: string, math: MathSyntax = 'none'): Root {
  return markdownToMdast(source, optionsFor(math));
}

/** Without directives, for text that was not written for Lectern. */
export function parseCommonMark(source: string): Root {
  return markdownToMdast(source, { features: { ...optionsFor('none').features, directive: false } });
}

export type ParseResult =
  | { tree: Root }
  | { tooDeepAt: number }
  | { error: { line: number; column: number; reason: string } };

/** Some input makes this run for ever, so call it only through `parseSafely`. */
export function tryParse(source: string, math: MathSyntax, asMdx: boolean): ParseResult {
  try {
    const tree = asMdx ? mdxToMdast(source, optionsFor(math)) : parseMarkdown(source, math);
    const line = tooDeepAt(tree);
    return line === undefined ? { tree } : { tooDeepAt: line };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const [, line = 1, column = 1, reason = message] =
      /^(\d+):(\d+): (.*?)(?: \([\w:-]+\))?$/s.exec(message) ?? [];
    return { error: { line: Number(line), column: Number(column), reason } };
  }
}

export type {
  ContainerDirective,
  LeafDirective,
  MdxJsxFlowElementHast,
  MdxJsxTextElementHast,
  TextDirective,
} from 'satteri';
