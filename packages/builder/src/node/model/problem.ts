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

/** A problem in a file that pages use, such as a partial or a component. */
export interface SharedProblem extends Problem {
  /** The files of those pages. */
  pages?: string[];
}
