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

/** From this many problems with one cause on, they are reported together. */
const GROUP_SIZE = 3;
const PLACES_SHOWN = 10;

const targetOf = (problem: Problem | LinkProblem) => ('target' in problem ? problem.target : undefined);

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

const pagesOf = (problems: SharedProblem[]) =>
  [...new Set(problems.flatMap(({ pages = [] }) => pages))].sort();

const inFileOrder = (a: Place, b: Place) => a.file.localeCompare(b.file) || a.line - b.line;

/** In file order and without repeats. */
export function distinctProblems(problems: SharedProblem[]): SharedProblem[] {
  return groupBy(problems, ({ file, line, message }) => `${file}:${line}: ${message}`)
    .map((same) => ({ ...same[0], pages: pagesOf(same) }))
    .sort(inFileOrder);
}

function shortList(items: string[]): string {
  const hidden = items.length - PLACES_SHOWN;
  return (
    items.slice(0, PLACES_SHOWN).join(', ') + (hidden > 0 ? ` and ${hidden.toLocaleString('en')} more` : '')
  );
}

/**
 * One `file:line: message` for each cause. Links to one target share one, and so do problems with the same message.
 * Further lines give their other places, and the pages that use a faulty file.
 */
export function formatProblems(problems: SharedProblem[], root: string): string[] {
  const placeOf = ({ file, line }: Place) => `${displayPath(file, root)}:${line}`;
  return groupBy(distinctProblems(problems), (problem) => targetOf(problem) ?? problem.message)
    .flatMap((group) => (group.length < GROUP_SIZE ? group.map((one): typeof group => [one]) : [group]))
    .sort(([a], [b]) => inFileOrder(a, b))
    .map((group) => {
      const [first, ...others] = group;
      const pages = pagesOf(group).map((file) => displayPath(file, root));
      const also = targetOf(first) === undefined ? 'Also at' : 'Also linked from';
      const count = pages.length === 1 ? '1 page' : `${pages.length.toLocaleString('en')} pages`;
      return [
        `${placeOf(first)}: ${first.message}`,
        ...(others.length > 0 ? [`${also} ${shortList(others.map(placeOf))}.`] : []),
        ...(pages.length > 0 ? [`Affects ${count}: ${shortList(pages)}.`] : []),
      ].join('\n  ');
    });
}
