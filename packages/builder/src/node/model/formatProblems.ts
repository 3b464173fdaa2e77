import { formatCount } from './formatCount.ts';
import { groupBy } from './groupBy.ts';
import { displayPath, type LinkProblem, type Place, type Problem, type SharedProblem } from './problem.ts';

/** Problems with the same cause are reported together, if there are at least this many. */
const GROUP_SIZE = 3;
const PLACES_SHOWN = 10;

const targetOf = (problem: Problem | LinkProblem) => ('target' in problem ? problem.target : undefined);

const pagesOf = (problems: SharedProblem[]) =>
  [...new Set(problems.flatMap(({ pages = [] }) => pages))].sort();

const inFileOrder = (a: Place, b: Place) => a.file.localeCompare(b.file) || a.line - b.line;

/** In file order and without repeats. */
export function distinctProblems(problems: SharedProblem[]): SharedProblem[] {
  const groups = groupBy(problems, ({ file, line, message }) => `${file}:${line}: ${message}`);
  return [...groups.values()].map((same) => ({ ...same[0], pages: pagesOf(same) })).sort(inFileOrder);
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
  const groups = groupBy(distinctProblems(problems), (problem) => targetOf(problem) ?? problem.message);
  return [...groups.values()]
    .flatMap((group) => (group.length < GROUP_SIZE ? group.map((one): typeof group => [one]) : [group]))
    .sort(([a], [b]) => inFileOrder(a, b))
    .map((group) => {
      const [first, ...others] = group;
      const pages = pagesOf(group).map((file) => displayPath(file, root));
      const also = targetOf(first) === undefined ? 'Also at' : 'Also linked from';
      return [
        `${placeOf(first)}: ${first.message}`,
        ...(others.length > 0 ? [`${also} ${shortList(others.map(placeOf))}.`] : []),
        ...(pages.length > 0 ? [`Affects ${formatCount(pages.length, 'page')}: ${shortList(pages)}.`] : []),
      ].join('\n  ');
    });
}
