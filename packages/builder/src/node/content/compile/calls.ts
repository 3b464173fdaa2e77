// Finds calls in a page's JavaScript by its syntax tree, so that a string which only looks like one stays as typed.
import type { ESTree } from 'vite';
import { oxc } from '../../files/oxc.ts';

interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

/** A call such as `require('./a.png')`. Its span includes a `.default` that follows. */
interface PathCall extends Span {
  callee: string;
  path: string;
  argument: Span;
}

function textOfLiteral(node: ESTree.Argument | undefined): string | undefined {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  const isPlain = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return (isPlain && node.quasis[0]?.value.cooked) || undefined;
}

/** The calls of a name with one string, in the order of the source. */
export function pathCalls(program: ESTree.Program): PathCall[] {
  const calls: PathCall[] = [];
  const ends = new Map<unknown, number>();
  new (oxc().Visitor)({
    MemberExpression({ object, property, computed, end }) {
      if (!computed && property.type === 'Identifier' && property.name === 'default') ends.set(object, end);
    },
    CallExpression(node) {
      const [argument, ...others] = node.arguments;
      const path = textOfLiteral(argument);
      if (node.callee.type !== 'Identifier' || !argument || others.length > 0 || path === undefined) return;
      calls.push({
        callee: node.callee.name,
        path,
        argument,
        start: node.start,
        end: ends.get(node) ?? node.end,
      });
    },
  }).visit(program);
  return calls;
}

/** The edits that replace the path in each `require()` with the result of `locate`. */
export function requireEdits(program: ESTree.Program, locate: (path: string) => string): Edit[] {
  return pathCalls(program)
    .filter(({ callee }) => callee === 'require')
    .map(({ argument: { start, end }, path }) => ({ start, end, text: JSON.stringify(locate(path)) }));
}

/** A part of the code, with the edits that lie in it. They must be in order. */
export function applyEdits(code: string, edits: Edit[], part: Span = { start: 0, end: code.length }): string {
  let result = '';
  let done = part.start;
  for (const { start, end, text } of edits.filter(
    (edit) => edit.start >= part.start && edit.end <= part.end,
  )) {
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done, part.end);
}
