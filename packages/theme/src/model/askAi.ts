// What the Ask AI panel and its endpoint say to each other.
import type { SearchVersions } from './search.ts';

/** @internal */
export const askLimits = {
  /** In characters. A longer question is refused. */
  questionLength: 1000,
  /** How many earlier exchanges go with a question. Older ones are dropped. */
  historyLength: 4,
  /** In characters. The rest of an earlier answer is dropped. */
  answerLength: 4000,
};

export interface AskExchange {
  question: string;
  answer: string;
}

/** The body of the POST. */
export interface AskRequest {
  question: string;
  /** The oldest first. */
  history?: AskExchange[];
  versions?: SearchVersions;
  /** On a site with several, the reader's. */
  locale?: string;
}

export interface AskSource {
  href: string;
  title: string;
  heading?: string;
}

/** The response is one of these a line, as JSON. An answer that does not end in `done` was cut short. */
export type AskEvent =
  | { type: 'sources'; sources: AskSource[] }
  | { type: 'text'; text: string }
  | { type: 'done' };

/** @internal */
export const recentHistory = (history: AskExchange[]): AskExchange[] =>
  history.slice(-askLimits.historyLength).map(({ question, answer }) => ({
    question: question.slice(0, askLimits.questionLength),
    answer: answer.slice(0, askLimits.answerLength),
  }));
