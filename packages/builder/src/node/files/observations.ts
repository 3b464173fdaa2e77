// Compiling a page asks questions, such as what a file holds. The cache keeps them with their answers, and uses the
// page again only if every answer is still the same.

export type Question =
  | 'bytes'
  | 'kind'
  | 'linkTarget'
  | 'spelling'
  | 'mayPublish'
  | 'import'
  | 'readsLists'
  | 'cards'
  | 'link'
  | 'file'
  | 'pageOfFile'
  /** Something that cannot be asked again, such as a call to a plugin's component. */
  | 'unknown';

export type Observation = [question: Question, subject: unknown, answer: string];

const observers = new Set<Observation[]>();

export const isObserving = () => observers.size > 0;

export const asAnswer = (value: unknown): string => JSON.stringify(value) ?? '';

/** Records an answer for each running `observing` call, and returns it. `subject` and `answer` must be JSON. */
export function observed<Answer>(question: Question, subject: unknown, answer: Answer): Answer {
  for (const list of observers) list.push([question, subject, asAnswer(answer)]);
  return answer;
}

/** The result of some work, with what it observed, in order. */
export async function observing<Result>(work: () => Promise<Result>): Promise<[Result, Observation[]]> {
  const list: Observation[] = [];
  observers.add(list);
  try {
    return [await work(), list];
  } finally {
    observers.delete(list);
  }
}
