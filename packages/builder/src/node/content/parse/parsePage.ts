import type { Nodes, Root } from 'mdast';
import { unwrapMdxBlocks } from '../../../docusaurus/syntax.ts';
import type { MarkdownConfig } from '../../config/types.ts';
import { fieldOf } from '../../config/validate.ts';
import { lineAt } from '../../problems/lines.ts';
import { InputError } from '../../problems/problem.ts';
import type { Source } from '../readSource.ts';
import { runSitePlugins } from '../sitePlugins.ts';
import { hasMarkers, type VariableTable } from '../variables.ts';
import { resolveDirectives } from './directives.ts';
import { fillVariables } from './fillVariables.ts';
import { adaptMarkdownToMdx, findStrayCharacter, offsetOf } from './markdownInMdx.ts';
import { replaceOutsideCode, withoutCode } from './outsideCode.ts';
import { MDX_TIME_LIMIT_SECONDS, parseMdxSafely } from './parseMdxSafely.ts';
import { parseMarkdown, type MathSyntax } from './parser.ts';
import { usesMdx } from './usesMdx.ts';

const MAX_NESTING = 100;
const MAX_REPAIRS = 500;

const SPACED_ADMONITION = /(?<=^[ \t>]*:{3,})[ \t]+(?=(note|tip|info|warning|danger|caution|important)\b)/gim;
const ID_IN_COMMENT = /(?<=^#{1,6} .*)(?:<!-- *#[^\s>]+ *-->|\{\/\* *#[^\s*]+ *\*\/\})[ \t]*$/gm;

interface Parsed {
  tree: Root;
  /** The text that the tree's offsets refer to. */
  text: string;
}

/** A page's syntax tree. A `.md` file is read as MDX only if it uses MDX. */
export async function parsePage(
  source: Source,
  variables: VariableTable,
  markdown: MarkdownConfig,
): Promise<Root> {
  const { file, rawFrontMatter } = source;
  const body = unwrapMdxBlocks(source.body);
  const math = markdown.math ? 'all' : /^[ \t>]*\$\$[ \t]*$/m.test(body) ? 'double' : 'none';
  let text = body.includes('::: ') ? replaceOutsideCode(body, SPACED_ADMONITION, () => '') : body;
  if (/<!--|\{\/\*/.test(text))
    text = replaceOutsideCode(
      text,
      ID_IN_COMMENT,
      (comment) => `{${/#[^\s*]+?(?= *(?:-->|\*\/))/.exec(comment)?.[0]}}`,
    );

  const stated = fieldOf(rawFrontMatter.mdx, 'format') ?? rawFrontMatter.format;
  const isMdx = stated === 'mdx' || (stated !== 'md' && /\.mdx$/i.test(file));
  let parsed = isMdx ? await parseAsMdx(text, file, math, false) : { tree: parseMarkdown(text, math), text };
  checkNesting(parsed.tree, file);
  if (!isMdx && stated !== 'md' && usesMdx(text, parsed.tree)) {
    parsed = await parseAsMdx(text, file, math, true);
    checkNesting(parsed.tree, file);
  }
  await runSitePlugins(markdown.remarkPlugins ?? [], parsed.tree, source);
  resolveDirectives(parsed.tree, parsed.text);
  if (hasMarkers(text)) fillVariables(parsed.tree, variables);
  return parsed.tree;
}

async function parseAsMdx(
  source: string,
  file: string,
  math: MathSyntax,
  isMarkdown: boolean,
): Promise<Parsed> {
  let text = adaptMarkdownToMdx(source);
  const prose = withoutCode(text);
  const unclosed = /(?<!\\)\{/g;
  unclosed.lastIndex = text.lastIndexOf('}') + 1;
  const brace = unclosed.exec(prose)?.index;
  if (brace !== undefined) {
    throw new InputError({
      file,
      line: lineAt(text, brace),
      message: 'This "{" is never closed. Add the "}", or write "\\{" for a plain brace.',
    });
  }

  for (let repairs = 0; ; repairs++) {
    const result = await parseMdxSafely(text, math);
    if (!result) {
      const message = `This page could not be read as MDX in ${MDX_TIME_LIMIT_SECONDS} seconds. Look for a "{" or a tag that is never closed.`;
      throw new InputError({ file, line: lineAt(prose, Math.max(0, prose.indexOf('{'))), message });
    }
    if ('tree' in result) return { tree: result.tree, text };
    const { line, column, reason } = result.error;
    const stray = findStrayCharacter(text, offsetOf(text, line, column), reason, isMarkdown);
    if (stray === undefined || repairs === MAX_REPAIRS) {
      const advice = reason.includes('expression')
        ? 'Mend the JavaScript, or write "\\{" for a plain brace.'
        : 'Close the tag, or write "\\<" for a plain bracket.';
      throw new InputError({ file, line, message: `This is not valid MDX: ${reason}. ${advice}` });
    }
    text = `${text.slice(0, stray)}\\${text.slice(stray)}`;
  }
}

function checkNesting(node: Nodes, file: string, depth = 0): void {
  if (depth > MAX_NESTING) {
    const message = `Content is nested more than ${MAX_NESTING} levels deep here. Flatten it.`;
    throw new InputError({ file, line: node.position?.start.line ?? 1, message });
  }
  if ('children' in node) for (const child of node.children) checkNesting(child, file, depth + 1);
}
