import type { Root } from 'mdast';
import type { MarkdownConfig } from '../../model/configParts.ts';
import { fieldOf } from '../../config/validate.ts';
import { lineAt } from '../../model/lines.ts';
import { InputError, type Problem } from '../../model/problem.ts';
import type { Source } from '../readSource.ts';
import { runSitePlugins } from '../sitePlugins.ts';
import { TIME_LIMIT_SECONDS, tooSlow, withinTimeLimit } from '../timeLimit.ts';
import { hasMarkers, type VariableTable } from '../../model/variables.ts';
import { tooDeep } from './depth.ts';
import { resolveDirectives } from './directives.ts';
import { fillVariables } from './fillVariables.ts';
import { adaptMarkdownToMdx, findStrayCharacter, offsetOf } from './markdownInMdx.ts';
import { replaceOutsideCode, withoutCode } from './outsideCode.ts';
import type { MathSyntax } from './parser.ts';
import { parseSafely } from './parseSafely.ts';
import { usesMdx } from './usesMdx.ts';

const SPACED_ADMONITION = /(?<=^[ \t>]*:{3,})[ \t]+(?=(note|tip|info|warning|danger|caution|important)\b)/gim;
/** In `Note:see[this](./a.md)`, the parser would take the link's text for a directive's label. */
const COLON_BEFORE_LINK = /(?<![:\\]):(?=[\p{L}\p{N}_-]+\[[^[\]\n]*\]\()/gu;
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
  problems: Problem[],
): Promise<Root> {
  const { file, rawFrontMatter } = source;
  const timed = <Result>(work: () => Result) => withinTimeLimit(file, source.body.length, work);
  const text = timed(() => withUsualSpellings(source.body));
  const math = markdown.math ? 'all' : /^[ \t>]*\$\$[ \t]*$/m.test(text) ? 'double' : 'none';

  const stated = fieldOf(rawFrontMatter.mdx, 'format') ?? rawFrontMatter.format;
  const isMdx = stated === 'mdx' || (stated !== 'md' && /\.mdx$/i.test(file));
  let parsed = isMdx ? await parseAsMdx(text, file, math, false) : await parseAsMarkdown(text, file, math);
  if (!isMdx && stated !== 'md' && timed(() => usesMdx(text, parsed.tree)))
    parsed = await parseAsMdx(text, file, math, true);

  await runSitePlugins(markdown.remarkPlugins ?? [], parsed.tree, source);
  const warn = (line: number, message: string) => problems.push({ file, line, message, kind: 'warning' });
  timed(() => resolveDirectives(parsed.tree, parsed.text, warn));
  if (hasMarkers(text)) fillVariables(parsed.tree, variables);
  return parsed.tree;
}

/** Rewrites what other tools' authors type, such as `::: tip`, as what the parser knows. No line moves. */
function withUsualSpellings(body: string): string {
  let text = replaceOutsideCode(body, COLON_BEFORE_LINK, () => '\\:');
  if (text.includes('::: ')) text = replaceOutsideCode(text, SPACED_ADMONITION, () => '');
  if (!/<!--|\{\/\*/.test(text)) return text;
  return replaceOutsideCode(
    text,
    ID_IN_COMMENT,
    (comment) => `{${/#[^\s*]+?(?= *(?:-->|\*\/))/.exec(comment)?.[0]}}`,
  );
}

async function parseAsMarkdown(text: string, file: string, math: MathSyntax): Promise<Parsed> {
  const result = await parseSafely(text, math, false);
  if (result && 'tree' in result) return { tree: result.tree, text };
  throw result && 'tooDeepAt' in result ? tooDeep(file, result.tooDeepAt) : tooSlow(file);
}

async function parseAsMdx(
  source: string,
  file: string,
  math: MathSyntax,
  isMarkdown: boolean,
): Promise<Parsed> {
  let text = withinTimeLimit(file, source.length, () => adaptMarkdownToMdx(source));
  const prose = withinTimeLimit(file, source.length, () => withoutCode(text));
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

  let deadline: number | undefined;
  for (;;) {
    const result = await parseSafely(text, math, true);
    if (!result) throw tooSlow(file, lineAt(prose, Math.max(0, prose.indexOf('{'))));
    if ('tree' in result) return { tree: result.tree, text };
    if ('tooDeepAt' in result) throw tooDeep(file, result.tooDeepAt);
    const { line, column, reason } = result.error;
    const stray = findStrayCharacter(text, offsetOf(text, line, column), reason, isMarkdown);
    deadline ??= Date.now() + TIME_LIMIT_SECONDS * 1000;
    if (stray === undefined || Date.now() > deadline) {
      throw new InputError({ file, line, message: `This is not valid MDX: ${reason}. ${adviceFor(reason)}` });
    }
    text = `${text.slice(0, stray)}\\${text.slice(stray)}`;
  }
}

function adviceFor(reason: string): string {
  if (reason.includes('expression')) return 'Fix the JavaScript, or write "\\{" for a plain brace.';
  return reason.includes('`paragraph`')
    ? 'Close the tag, give it a line of its own if it holds paragraphs, or write "\\<" for a plain bracket.'
    : 'Close the tag, or write "\\<" for a plain bracket.';
}
