import type { Root } from 'mdast';
import type { MarkdownConfig } from '../../model/configParts.ts';
import { fieldOf } from '../../model/fieldOf.ts';
import { lineAt } from '../../model/lines.ts';
import { InputError, type Problem } from '../../model/problem.ts';
import type { Source } from '../readSource.ts';
import { tooSlow, withinTimeLimit } from '../timeLimit.ts';
import { hasMarkers, type VariableTable } from '../../model/variables.ts';
import { tooDeep } from './depth.ts';
import { resolveDirectives } from './directives.ts';
import { fillVariables } from './fillVariables.ts';
import { readIdComments } from './headingIds.ts';
import { parseSafely } from './parseSafely.ts';
import type { ParseRequest } from './parseText.ts';

function formatOf({ file, rawFrontMatter }: Source, { format }: MarkdownConfig): ParseRequest['format'] {
  const stated = fieldOf(rawFrontMatter.mdx, 'format') ?? rawFrontMatter.format;
  if (stated === 'md' || stated === 'mdx') return stated;
  const rule = stated === 'detect' ? stated : format;
  if (rule === 'md') return 'md';
  if (/\.mdx$/i.test(file)) return 'mdx';
  return rule === 'detect' ? 'md' : rule === 'mdx' ? 'mixed' : 'detect';
}

export const parseRequestFor = (source: Source, markdown: MarkdownConfig): ParseRequest => ({
  text: source.body,
  format: formatOf(source, markdown),
  inlineMath: Boolean(markdown.math),
});

/** A page's syntax tree. `change` is given it before its directives and variables are resolved. */
export async function parsePage(
  source: Source,
  variables: VariableTable,
  markdown: MarkdownConfig,
  problems: Problem[],
  change?: (tree: Root) => Promise<Root>,
): Promise<Root> {
  const { file, body: text } = source;
  const timed = <Result>(work: () => Result) => withinTimeLimit(file, text.length, work);

  const result = await parseSafely(parseRequestFor(source, markdown));
  if ('error' in result) throw new InputError({ file, ...result.error });
  if ('tooDeepAt' in result) throw tooDeep(file, result.tooDeepAt);
  if ('gaveUpAfter' in result)
    throw tooSlow(file, lineAt(text, Math.max(0, text.indexOf('{'))), result.gaveUpAfter);

  timed(() => readIdComments(result.tree, text));
  const tree = (await change?.(result.tree)) ?? result.tree;
  const warn = (line: number, message: string) => problems.push({ file, line, message, kind: 'warning' });
  timed(() => resolveDirectives(tree, text, warn));
  if (hasMarkers(text)) fillVariables(tree, variables);
  return tree;
}
