import type { Root } from 'mdast';
import { markdownToMdast } from 'satteri';

// The only module that knows the fast parser, which reads plain Markdown.

/** `double` reads only `$$`, so that prices stay text. */
export type MathSyntax = 'none' | 'double' | 'all';

const featuresFor = (math: MathSyntax) => ({
  gfm: true,
  directive: true,
  frontmatter: false,
  math: math !== 'none' && { singleDollarTextMath: math === 'all' },
});

export function parseMarkdown(source: string, math: MathSyntax = 'none'): Root {
  return markdownToMdast(source, { features: featuresFor(math) });
}

/** Without directives, for text that was not written for Lectern. */
export function parseCommonMark(source: string): Root {
  return markdownToMdast(source, { features: { ...featuresFor('none'), directive: false } });
}

export type {
  ContainerDirective,
  LeafDirective,
  MdxJsxFlowElementHast,
  MdxJsxTextElementHast,
  TextDirective,
} from 'satteri';
