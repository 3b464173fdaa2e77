import { groupBy } from './groupBy.ts';
import { lastSegment, nearest } from './suggest.ts';

/** How many names one site may compare with its typos. It takes under a second. */
const MAX_COMPARISONS = 500_000;
/** After that, a typo is compared only with names that have the same last segment, if there are at most this many. */
const MAX_SAME_NAME = 20;

interface List {
  names: string[];
  byLastSegment: Map<string, string[]>;
  answers: Map<string, string | undefined>;
}

/** Finds what was probably meant, for any number of typos: the time grows with typos plus candidates, not with their product. */
export class Suggestions {
  private readonly lists = new Map<string, List>();
  private comparisons = 0;

  /** `list` names the candidates, which are asked for once. */
  nearest(wanted: string, list: string, candidates: () => Iterable<string>): string | undefined {
    const { names, byLastSegment, answers } = this.lists.get(list) ?? this.addList(list, [...candidates()]);
    if (!answers.has(wanted)) {
      this.comparisons += names.length;
      const sameName = byLastSegment.get(lastSegment(wanted.toLowerCase())) ?? [];
      const few = sameName.length <= MAX_SAME_NAME ? sameName : [];
      answers.set(wanted, nearest(wanted, this.comparisons <= MAX_COMPARISONS ? names : few));
    }
    return answers.get(wanted);
  }

  private addList(key: string, names: string[]): List {
    const byLastSegment = groupBy(names, (name) => lastSegment(name.toLowerCase()));
    const list: List = { names, byLastSegment, answers: new Map() };
    this.lists.set(key, list);
    return list;
  }
}
