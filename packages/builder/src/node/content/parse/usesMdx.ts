import type { Nodes, Root } from 'mdast';
import { HTML_TAGS } from './htmlTags.ts';
import { blank, withoutCode } from './outsideCode.ts';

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
export function usesMdx(source: string, asMarkdown: Root): boolean {
  if (!showsMdx(source)) return false;
  let prose = source;
  function blankIndentedCode(node: Nodes) {
    const { start, end } = node.position ?? {};
    if (
      /^(code|math|inlineMath)$/.test(node.type) &&
      start &&
      end &&
      !/^[`~]/.test(source[start.offset ?? 0] ?? '')
    ) {
      prose =
        prose.slice(0, start.offset) + blank(prose.slice(start.offset, end.offset)) + prose.slice(end.offset);
    } else if ('children' in node) node.children.forEach(blankIndentedCode);
  }
  blankIndentedCode(asMarkdown);
  return showsMdx(withoutCode(prose).replace(/<!--[^]*?-->|<(script|style|pre)\b[^]*?<\/\1>/g, blank));
}
