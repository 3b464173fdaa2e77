import RotateCw from 'lucide-react/icons/rotate-cw';
import { useLazyModule } from '../../primitives/lazyModule.ts';
import { Spinner } from '../../primitives/Spinner.tsx';
import { useLabels } from '../../provider/context.ts';
import * as styles from './AskPanel.css.ts';
import { CopyAnswer } from './CopyAnswer.tsx';
import { lazyMarkdown } from './lazyMarkdown.ts';
import { QuotedPassages } from './QuotedPassages.tsx';
import { SourceList } from './SourceList.tsx';
import type { Turn } from './useConversation.ts';

/** Only the last turn has `onRetry`. */
export function TurnView({ turn, onRetry }: { turn: Turn; onRetry?: () => void }) {
  const labels = useLabels();
  const { module } = useLazyModule(lazyMarkdown);
  const { question, status, answer, sources, quotation } = turn;
  const isAnswering = status === 'answering';
  const copied =
    answer ||
    quotation?.passages
      .map(({ markdown }) => markdown)
      .join('\n\n')
      .trim();
  const errors: Partial<Record<Turn['status'], string>> = {
    busy: labels.askBusy,
    cut: labels.askCut,
    failed: labels.askFailed,
  };
  return (
    <article className={styles.turn} aria-busy={isAnswering}>
      <h2 className={styles.question} dir="auto">
        {question}
      </h2>
      {isAnswering && !answer && (
        <p className={styles.note}>
          <Spinner /> {labels.askWaiting}
        </p>
      )}
      {answer &&
        (module ? (
          <module.AnswerMarkdown text={answer} isStreaming={isAnswering} />
        ) : (
          <p className={styles.plain}>{answer}</p>
        ))}
      {quotation && <QuotedPassages {...quotation} />}
      {status === 'stopped' && <p className={styles.note}>{labels.askStopped}</p>}
      {errors[status] && (
        <p className={styles.error} role="alert">
          {errors[status]}
        </p>
      )}
      {answer && !isAnswering && <SourceList caption={labels.askSources} sources={sources} />}
      {!isAnswering && (
        <div className={styles.actions}>
          {copied && <CopyAnswer answer={copied} />}
          {onRetry && !quotation && (
            <button type="button" className={styles.action} onClick={onRetry}>
              <RotateCw size={14} strokeWidth={1.75} />
              {labels.retry}
            </button>
          )}
        </div>
      )}
    </article>
  );
}
