import type { Root } from 'mdast';
import { markdownToMdast, mdxToMdast } from 'satteri';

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

export type MdxResult = { tree: Root } | { error: { line: number; column: number; reason: string } };

/** Some input makes this run for ever, so call it only through `parseMdxSafely`. */
export function parseMdx(source: string, math: MathSyntax): MdxResult {
  try {
    return { tree: mdxToMdast(source, optionsFor(math)) };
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
  MdxJsxAttributeUnion,
  MdxJsxFlowElementHast,
  MdxJsxTextElementHast,
  TextDirective,
} from 'satteri';
