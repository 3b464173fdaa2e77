import { useId, useRef, useState, type SubmitEvent } from 'react';
import { fetchInTime, type PageFeedback } from '../../model/index.ts';
import { Button } from '../../primitives/Button.tsx';
import { useEnvironment, usePage, useThemeLocation } from '../../provider/context.ts';
import * as styles from './Feedback.css.ts';

export interface FeedbackProps {
  /** Each answer is posted here as JSON, as well as given to the provider's `onFeedback`. */
  endpoint?: string;
}

const MAX_COMMENT_LENGTH = 2000;

async function post(endpoint: string, feedback: PageFeedback): Promise<void> {
  const response = await fetchInTime(endpoint, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(feedback),
    // The reader may leave the page at once.
    keepalive: true,
  });
  if (!response.ok) throw new Error(`${endpoint} responded with ${response.status}.`);
}

/** Asks whether the page was helpful, and then for a comment. With nowhere to send the answer, it shows nothing. */
export function Feedback({ endpoint }: FeedbackProps) {
  const { labels, onFeedback } = useEnvironment();
  const { pathname } = useThemeLocation();
  const page = usePage();
  const questionId = useId();
  const statusLine = useRef<HTMLOutputElement>(null);
  const [answer, setAnswer] = useState<PageFeedback>();
  const [status, setStatus] = useState<'sending' | 'sent' | 'failed' | 'done'>();
  const latest = useRef<PageFeedback>(undefined);
  if (!endpoint && !onFeedback) return null;

  async function send(feedback: PageFeedback) {
    latest.current = feedback;
    setAnswer(feedback);
    setStatus('sending');
    try {
      await Promise.all([onFeedback?.(feedback), endpoint && post(endpoint, feedback)]);
      if (latest.current !== feedback) return;
      setStatus(feedback.comment ? 'done' : 'sent');
      // The form goes, and would take the focus with it.
      if (feedback.comment) statusLine.current?.focus({ preventScroll: true });
    } catch {
      if (latest.current === feedback) setStatus('failed');
    }
  }

  function vote(helpful: boolean) {
    if (helpful === answer?.helpful && status !== 'failed') return;
    // `randomUUID` is missing on plain HTTP.
    const id = answer?.id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    void send({ id, path: pathname, title: page?.title ?? document.title, helpful });
  }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const comment = event.currentTarget.querySelector('textarea')?.value.trim() || undefined;
    const isRepeat = status === 'sending' && comment === answer?.comment;
    if (answer && !isRepeat && (comment || status === 'failed')) void send({ ...answer, comment });
  }

  return (
    <section className={styles.feedback} aria-labelledby={questionId}>
      <div className={styles.question}>
        <span id={questionId}>{labels.feedbackQuestion}</span>
        {[true, false].map((helpful) => (
          <button
            key={String(helpful)}
            type="button"
            className={styles.vote}
            data-helpful={helpful}
            aria-pressed={answer?.helpful === helpful}
            onClick={() => vote(helpful)}
          >
            {helpful ? labels.feedbackYes : labels.feedbackNo}
          </button>
        ))}
        <output ref={statusLine} className={styles.status} data-state={status} tabIndex={-1}>
          {status === 'failed' && labels.feedbackFailed}
          {status === 'sent' && labels.feedbackThanks}
          {status === 'done' && labels.feedbackCommentThanks}
        </output>
      </div>
      {answer && status !== 'done' && (
        <form className={styles.form} onSubmit={submit}>
          <label>
            {labels.feedbackComment}
            <textarea rows={3} maxLength={MAX_COMMENT_LENGTH} dir="auto" />
          </label>
          <Button type="submit" variant="outlined">
            {status === 'failed' ? labels.retry : labels.feedbackSend}
          </Button>
        </form>
      )}
    </section>
  );
}
