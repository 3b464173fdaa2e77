import RotateCw from 'lucide-react/icons/rotate-cw';
import { lazyModule, useLazyModule } from '../../primitives/lazyModule.ts';
import { Link } from '../../primitives/Link.tsx';
import { Spinner } from '../../primitives/Spinner.tsx';
import { useLabels } from '../../provider/context.ts';
import * as styles from './AskPanel.css.ts';
import { CopyAnswer } from './CopyAnswer.tsx';
import { isWebLink } from '../search/isWebLink.ts';
import { placeName, QuotedPassages } from './QuotedPassages.tsx';
import type { Turn } from './useConversation.ts';

export const lazyMarkdown = lazyModule(() => import('./AnswerMarkdown.tsx'));

/** Only the last turn has `onRetry`. */
export function TurnView({ turn, onRetry }: { turn: Turn; onRetry?: () => void }) {
  const labels = useLabels();
  const { module } = useLazyModule(lazyMarkdown);
  const { question, status, answer, passages } = turn;
  const isAnswering = status === 'answering';
  const sources = answer && !isAnswering ? turn.sources.filter(({ href }) => isWebLink(href)) : [];
  const faults: Partial<Record<Turn['status'], string>> = {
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
      {passages && <QuotedPassages passages={passages} />}
      {status === 'stopped' && <p className={styles.note}>{labels.askStopped}</p>}
      {faults[status] && (
        <p className={styles.fault} role="alert">
          {faults[status]}
        </p>
      )}
      {sources.length > 0 && (
        <div>
          <h3 className={styles.caption}>{labels.askSources}</h3>
          <ul className={styles.sources}>
            {sources.map((source, at) => (
              <li key={at}>
                <Link href={source.href}>{placeName(source)}</Link>
              </li>
            ))}
          </ul>
        </div>
      )}
      {!isAnswering && !passages && (
        <div className={styles.actions}>
          {answer && <CopyAnswer answer={answer} />}
          {onRetry && (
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
