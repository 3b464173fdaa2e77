import { allNodes, rangeOf } from './nodes.ts';
import { parseMarkdown, type MathSyntax } from './parser.ts';

const mask = (text: string) => text.replace(/[^\n]/g, '\0');

/**
 * A copy of a page in which code, maths, comments and preformatted HTML are replaced with NUL characters, so that a
 * search finds only prose. Every offset is unchanged. The copy is never shown.
 */
export function withoutCode(source: string, math: MathSyntax = 'none'): string {
  // Markdown reads all that follows a tag as HTML, up to a blank line. Without the tags it finds the code there too.
  const tree = parseMarkdown(source.replaceAll('<', '%'), math);
  let prose = '';
  for (const node of allNodes(tree)) {
    if (!/^(code|inlineCode|math|inlineMath)$/.test(node.type)) continue;
    const { start, end } = rangeOf(node);
    prose += source.slice(prose.length, start) + mask(source.slice(Math.max(start, prose.length), end));
  }
  return (prose + source.slice(prose.length)).replace(/<!--[^]*?-->|<(script|style|pre)\b[^]*?<\/\1>/g, mask);
}
