import type { Nodes } from 'mdast';
import { InputError } from '../../model/problem.ts';

export const MAX_NESTING = 100;

/** The line of the first node that lies deeper than the limit. */
export function tooDeepAt(node: Nodes, depth = 0): number | undefined {
  if (depth > MAX_NESTING) return node.position?.start.line ?? 1;
  for (const child of 'children' in node ? node.children : []) {
    const line = tooDeepAt(child, depth + 1);
    if (line !== undefined) return line;
  }
  return undefined;
}

export const tooDeep = (file: string, line: number) =>
  new InputError({
    file,
    line,
    message: `Content is nested more than ${MAX_NESTING} levels deep here. Use fewer levels.`,
  });
