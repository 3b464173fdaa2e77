import { isAbsolute, relative } from 'node:path';
import type { Place, Problem } from '@lectern/theme/model';

export type { Place, Problem };

export interface LinkFault {
  /** What the link was meant to reach, however it was written. */
  target: string;
  message: string;
}

export type LinkProblem = Problem & LinkFault;

/** A fault in the input, as opposed to one in Lectern. It is shown without a stack trace. */
export class InputError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem | Problem[]) {
    const list = [problems].flat();
    super(list.map(({ file, line, message }) => `${file}:${line}: ${message}`).join('\n'));
    this.problems = list;
  }
}

/** A fault in how the command was called, such as a port that is in use. */
export class UsageError extends Error {}

/** The problems in a caught error. Any other error is thrown on. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  throw error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A path as the user would type it: from the working folder if it lies there, else from the site's. */
export function displayPath(file: string, root: string): string {
  const paths = [process.cwd(), root].map((folder) => relative(folder, file));
  return paths.find((path) => path && !path.startsWith('..') && !isAbsolute(path)) ?? file;
}

/** From this many links to one target on, they are reported together. */
const GROUP_SIZE = 3;
const PLACES_SHOWN = 10;

const targetOf = (problem: Problem | LinkProblem) => ('target' in problem ? problem.target : undefined);

/** In file order and without repeats. */
export function distinctProblems(problems: Problem[]): Problem[] {
  const byText = new Map(problems.map((one) => [`${one.file}:${one.line}: ${one.message}`, one]));
  return [...byText.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

/** One `file:line: message` for each problem. Many links to one target share one, with a second line for their places. */
export function formatProblems(problems: Problem[], root: string): string[] {
  const sorted = distinctProblems(problems);
  const byTarget = new Map<string | Problem, Problem[]>();
  for (const problem of sorted) {
    const key = targetOf(problem) ?? problem;
    const group = byTarget.get(key) ?? [];
    group.push(problem);
    byTarget.set(key, group);
  }
  const placeOf = ({ file, line }: Place) => `${displayPath(file, root)}:${line}`;
  return sorted.flatMap((problem) => {
    const text = `${placeOf(problem)}: ${problem.message}`;
    const group = byTarget.get(targetOf(problem) ?? problem) ?? [];
    if (group.length < GROUP_SIZE) return text;
    if (problem !== group[0]) return [];
    const shown = group.slice(1, 1 + PLACES_SHOWN).map(placeOf);
    const hidden = group.length - 1 - shown.length;
    const more = hidden > 0 ? ` and ${hidden.toLocaleString('en')} more` : '';
    return `${text}\n  Also linked from ${shown.join(', ')}${more}.`;
  });
}
