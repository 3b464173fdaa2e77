const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)*(`{3,}(?!.*`)|~{3,})/;
const CODE_SPAN = /(?<![\\`])(`+)(?!`)(?:(?!\n[ \t]*\n)[^])*?(?<!`)\1(?!`)/g;

export const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/**
 * The source with its fences and code spans blotted out, and every offset unchanged. Fences count at any
 * indentation, as they do in MDX.
 */
export function withoutCode(source: string): string {
  const blot = (text: string) => text.replace(/[^\n]/g, '\0');
  let closing: RegExp | undefined;
  const lines = source.split('\n').map((line) => {
    if (closing) {
      if (closing.test(line)) closing = undefined;
      return blot(line);
    }
    const fence = FENCE.exec(line)?.[1];
    if (!fence) return line;
    closing = new RegExp(`^[ \\t>]*${fence}${fence[0]}*[ \\t]*$`);
    return blot(line);
  });
  return lines.join('\n').replace(CODE_SPAN, blot);
}

/** Replaces each match of a global pattern that starts outside code. */
export function replaceOutsideCode(
  source: string,
  pattern: RegExp,
  replace: (match: string) => string,
): string {
  if (source.search(pattern) === -1) return source;
  let result = '';
  let end = 0;
  for (const { 0: match, index } of withoutCode(source).matchAll(pattern)) {
    result += source.slice(end, index) + replace(source.slice(index, index + match.length));
    end = index + match.length;
  }
  return result + source.slice(end);
}
