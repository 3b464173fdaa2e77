import { useCallback, useRef, useState } from 'react';
import { recentHistory, type AskSource, type Quotation, type SearchVersions } from '../../model/index.ts';
import { useSite } from '../../provider/context.ts';
import type { SearchProvider } from '../../provider/search.ts';
import { streamAnswer, type AskFailure } from './streamAnswer.ts';

/** A question, and as much of its answer as there is. */
export interface Turn {
  question: string;
  status: 'answering' | 'done' | 'stopped' | AskFailure;
  /** Markdown from a model. */
  answer: string;
  sources: AskSource[];
  /** In place of an answer, on a site without a model. */
  quotation?: Quotation;
}

export interface Conversation {
  turns: Turn[];
  /** Whether answers come from a model, or are quoted. */
  isGenerated: boolean;
  ask: (question: string) => void;
  /** Asks the last question again, in place of its answer. */
  retry: () => void;
  stop: () => void;
  clear: () => void;
}

const PASSAGES_QUOTED = 3;

const quote = async (
  provider: SearchProvider,
  query: string,
  versions: SearchVersions | undefined,
): Promise<Quotation> =>
  provider.quote?.({ query, versions }) ?? {
    passages: await provider.passages({ query, versions, limit: PASSAGES_QUOTED }),
    related: [],
  };

export function useConversation(
  provider: SearchProvider,
  versions: SearchVersions | undefined,
): Conversation {
  const { search: { askAi } = {}, i18n } = useSite();
  const endpoint = askAi ? askAi.endpoint : undefined;
  const [turns, setTurns] = useState<Turn[]>([]);
  const running = useRef<AbortController>(undefined);

  async function answer(question: string, earlier: Turn[]) {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    let turn: Turn = { question, status: 'answering', answer: '', sources: [] };
    function update(change: Partial<Turn>) {
      turn = { ...turn, ...change };
      if (!signal.aborted) setTurns([...earlier, turn]);
    }
    update({});

    if (!endpoint) {
      return quote(provider, question, versions).then(
        (quotation) => update({ status: 'done', quotation }),
        () => update({ status: 'failed' }),
      );
    }
    const history = recentHistory(earlier.filter((one) => one.answer));
    const status = await streamAnswer(
      endpoint,
      { question, history, versions, locale: i18n?.currentLocale },
      signal,
      (event) => {
        if (event.type === 'text') update({ answer: turn.answer + event.text });
        if (event.type === 'sources') update({ sources: event.sources });
      },
    );
    update({ status });
  }

  const stop = useCallback(() => {
    if (!running.current) return;
    running.current.abort();
    setTurns((all) =>
      all.map((turn) => (turn.status === 'answering' ? { ...turn, status: 'stopped' } : turn)),
    );
  }, []);

  return {
    turns,
    isGenerated: Boolean(endpoint),
    ask: (question) => void answer(question, turns),
    retry: () => void answer(turns.at(-1)?.question ?? '', turns.slice(0, -1)),
    stop,
    clear() {
      stop();
      setTurns([]);
    },
  };
}
