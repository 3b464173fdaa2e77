import type { Root } from 'mdast';
import { markdownToMdast, mdxToMdast } from 'satteri';

// The only module that knows the parser.
const options = { features: { gfm: true, directive: true, frontmatter: false } };

export function parseMarkdown(source: string): Root {
  return markdownToMdast(source, options);
}

/** Without directives, for text that was not written for Lectern. */
export function parseCommonMark(source: string): Root {
  return markdownToMdast(source, { features: { ...options.features, directive: false } });
}

export type MdxResult = { tree: Root } | { error: { line: number; column: number; reason: string } };

/** Some input makes this run for ever, so call it only through `parseMdxSafely`. */
export function parseMdx(source: string): MdxResult {
  try {
    return { tree: mdxToMdast(source, options) };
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
