import { ID_COMMENT } from './headingIds.ts';
import { HTML_TAGS } from './htmlTags.ts';
import type { MathSyntax } from './parser.ts';
import { withoutCode } from './withoutCode.ts';

const SIGNS = [
  /(?:^\n?|\n[ \t]*\n)import\s+(?:[\w$]+\s*,?\s*)?(?:\*\s*as\s+[\w$]+\s+|\{[^}]*\}\s*)?(?:from\s*)?['"]/,
  /(?:^\n?|\n[ \t]*\n)export\s+(?:(?:const|let|var)\s+[\w$]+\s*=|(?:async\s+)?function\b|default\s|\{)/,
  /(?<!\\)<[A-Za-z][^<>]*\s[\w-]+=\{(?!\{\s*[\w.-]+\s*\}\})/,
  /(?<![\\{])\{\s*(?:\/\*|(?:props|frontMatter|Math|Date|JSON)\.\w|new Date\b|\d+ [-+*/] \d+\s*\}|['"] ['"]\})/,
];

const COMPONENT = /(?<!\\)<(?:\/([A-Z][\w.]*)\s*>|([A-Z][\w.]*)(?:\s[^<>]*)?\/>)/g;

function showsMdx(text: string): boolean {
  const isOldStyleHtml = (name: string) => name === name.toUpperCase() && HTML_TAGS.has(name.toLowerCase());
  return (
    SIGNS.some((sign) => sign.test(text)) ||
    [...text.matchAll(COMPONENT)].some(([, closed, empty]) => !isOldStyleHtml(closed ?? empty ?? ''))
  );
}

/** Whether a `.md` file holds imports, exports, components or expressions, and not just stray braces and brackets. */
export function usesMdx(source: string, math: MathSyntax = 'none'): boolean {
  // Most pages show no sign even in their code, and need not be parsed for this.
  if (!showsMdx(source)) return false;
  return showsMdx(withoutCode(source, math).replace(/^#{1,6} .*/gm, (line) => line.replace(ID_COMMENT, '')));
}
