import { findFences } from '../../toolkit.ts';

/** Takes away the fence around each `mdx-code-block`, which hides MDX from formatters. Line numbers stay the same. */
export function unwrapMdxBlocks(text: string): string {
  if (!text.includes('mdx-code-block')) return text;
  const marks = findFences(text)
    .filter(({ language }) => language === 'mdx-code-block')
    .flatMap(({ opening, closing }) => (closing ? [opening, closing] : []));
  let result = '';
  let done = 0;
  for (const { start, end } of marks) {
    result += text.slice(done, start);
    done = end;
  }
  return result + text.slice(done);
}
