import type { Root } from 'mdast';
import type { MarkdownConfig } from '../../model/configParts.ts';
import { fieldOf } from '../../config/validate.ts';
import { lineAt } from '../../model/lines.ts';
import { InputError, type Problem } from '../../model/problem.ts';
import type { Source } from '../readSource.ts';
import { runSitePlugins } from '../sitePlugins.ts';
import { tooSlow, withinTimeLimit } from '../timeLimit.ts';
import { hasMarkers, type VariableTable } from '../../model/variables.ts';
import { tooDeep } from './depth.ts';
import { resolveDirectives } from './directives.ts';
import { fillVariables } from './fillVariables.ts';
import { readIdComments } from './headingIds.ts';
import { parseSafely } from './parseSafely.ts';
import type { ParseRequest } from './parseText.ts';

function formatOf({ file, rawFrontMatter }: Source): ParseRequest['format'] {
  const stated = fieldOf(rawFrontMatter.mdx, 'format') ?? rawFrontMatter.format;
  if (stated === 'md' || stated === 'mdx') return stated;
  return /\.mdx$/i.test(file) ? 'mdx' : 'detect';
}

/** A page's syntax tree. A `.md` file is read as MDX only if it uses MDX. */
export async function parsePage(
  source: Source,
  variables: VariableTable,
  markdown: MarkdownConfig,
  problems: Problem[],
): Promise<Root> {
  const { file, body: text } = source;
  const timed = <Result>(work: () => Result) => withinTimeLimit(file, text.length, work);

  const result = await parseSafely({ text, format: formatOf(source), inlineMath: Boolean(markdown.math) });
  if ('error' in result) throw new InputError({ file, ...result.error });
  if ('tooDeepAt' in result) throw tooDeep(file, result.tooDeepAt);
  if ('gaveUpAfter' in result)
    throw tooSlow(file, lineAt(text, Math.max(0, text.indexOf('{'))), result.gaveUpAfter);

  const { tree } = result;
  timed(() => readIdComments(tree, text));
  await runSitePlugins(markdown.remarkPlugins ?? [], tree, source);
  const warn = (line: number, message: string) => problems.push({ file, line, message, kind: 'warning' });
  timed(() => resolveDirectives(tree, text, warn));
  if (hasMarkers(text)) fillVariables(tree, variables);
  return tree;
}
