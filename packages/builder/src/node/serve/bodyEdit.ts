import { isDeepStrictEqual } from 'node:util';
import { readSource, type Source } from '../content/readSource.ts';
import { summarize } from '../content/summary.ts';
import type { VariableTable } from '../content/variables.ts';

/** All that routes, sidebars and cards take from a page. */
const outlineOf = ({ rawFrontMatter, body, problems }: Source, variables: VariableTable) => [
  rawFrontMatter,
  summarize(body, variables),
  problems,
];

/** Reads a page anew into `source` if the edit concerns no other page, and says whether it did. */
export function takeBodyEdit(source: Source, variables: VariableTable): boolean {
  const edited = readSource(source.file, variables);
  if (!isDeepStrictEqual(outlineOf(edited, variables), outlineOf(source, variables))) return false;
  Object.assign(source, edited);
  return true;
}
