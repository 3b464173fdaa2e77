import { formatProblems } from '../model/formatProblems.ts';
import type { Problem } from '../model/problem.ts';

/** Prints each problem to the terminal once, for as long as it lasts. */
export class ProblemLog {
  private readonly root: string;
  private shown = new Set<string>();

  constructor(root: string) {
    this.root = root;
  }

  /** Some of the site's problems. */
  add(problems: Problem[]): void {
    this.print(formatProblems(problems, this.root));
  }

  /** All of them. One that is not among these has been fixed. */
  replace(problems: Problem[]): void {
    const lines = formatProblems(problems, this.root);
    if (lines.length === 0 && this.shown.size > 0) console.log('All problems are fixed.');
    this.print(lines);
    this.shown = new Set(lines);
  }

  private print(lines: string[]): void {
    const unseen = lines.filter((line) => !this.shown.has(line));
    if (unseen.length > 0) console.error(unseen.join('\n'));
    for (const line of unseen) this.shown.add(line);
  }
}
