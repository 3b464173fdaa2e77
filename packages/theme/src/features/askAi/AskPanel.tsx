import ArrowLeft from 'lucide-react/icons/arrow-left';
import ArrowUp from 'lucide-react/icons/arrow-up';
import Square from 'lucide-react/icons/square';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type MouseEvent } from 'react';
import { askLimits } from '../../model/index.ts';
import { directional, iconButton, offScreen } from '../../primitives/shared.css.ts';
import { useLabels } from '../../provider/context.ts';
import type { SearchModalProps } from '../../provider/search.ts';
import * as dialog from '../search/dialog.css.ts';
import { focusAtEnd } from '../search/focusAtEnd.ts';
import { onFollow } from '../search/onFollow.ts';
import { textButton } from '../search/results.css.ts';
import * as styles from './AskPanel.css.ts';
import { lazyMarkdown } from './lazyMarkdown.ts';
import { TurnView } from './TurnView.tsx';
import type { Conversation } from './useConversation.ts';

const icon = { size: 16, strokeWidth: 1.75 };

interface AskPanelProps extends SearchModalProps {
  conversation: Conversation;
  /** The field takes the focus again whenever this changes. */
  focusRequests?: number;
  /** Called when the reader follows a link to a page of the site. */
  onFollowLink?: () => void;
}

export function AskPanel({
  conversation,
  session,
  focusRequests,
  onChange,
  onClose,
  onFollowLink,
}: AskPanelProps) {
  const labels = useLabels();
  const { turns, isGenerated } = conversation;
  const field = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLElement>(null);
  const last = turns.at(-1);
  const isAnswering = last?.status === 'answering';
  const question = session.text.trim().slice(0, askLimits.questionLength);

  useLayoutEffect(() => focusAtEnd(field.current), [focusRequests]);
  // Loads the Markdown renderer. If that fails, the next question tries again.
  useEffect(() => void lazyMarkdown.load(), [turns.length]);
  // A new question goes to the top and its answer grows below it, so what is being read never moves.
  useLayoutEffect(() => {
    const turn = log.current?.lastElementChild;
    if (turn instanceof HTMLElement) log.current?.scrollTo(0, turn.offsetTop);
  }, [turns.length]);

  function send() {
    if (!question || isAnswering) return onChange({ submitted: false });
    conversation.ask(question);
    onChange({ text: '', submitted: false });
  }
  const sendPending = useEffectEvent(send);
  useEffect(() => {
    if (session.submitted) sendPending();
  }, [session.submitted]);

  /** For buttons that go away when pressed. */
  const thenFocusField = (action: () => void) => () => {
    action();
    field.current?.focus();
  };

  function onLogClick(event: MouseEvent) {
    if (onFollowLink && event.target instanceof Element && event.target.closest('a[href]:not([target])'))
      onFollow(onFollowLink)(event);
  }

  return (
    <>
      <form
        className={`${dialog.header} ${styles.header}`}
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <button
          type="button"
          className={iconButton}
          aria-label={labels.askBack}
          onClick={() => onChange({ mode: 'search' })}
        >
          <ArrowLeft {...icon} className={directional} />
        </button>
        <input
          ref={field}
          className={dialog.field}
          aria-label={labels.askPlaceholder}
          placeholder={isGenerated && last ? labels.askFollowUp : labels.askPlaceholder}
          maxLength={askLimits.questionLength}
          enterKeyHint="send"
          autoComplete="off"
          value={session.text}
          onChange={({ target }) => onChange({ text: target.value })}
        />
        {isAnswering ? (
          <button
            key="stop"
            type="button"
            className={styles.send}
            aria-label={labels.askStop}
            onClick={thenFocusField(conversation.stop)}
          >
            <Square size={12} fill="currentColor" />
          </button>
        ) : (
          <button
            key="send"
            type="button"
            className={styles.send}
            aria-label={labels.askSend}
            disabled={!question}
            onClick={thenFocusField(send)}
          >
            <ArrowUp {...icon} />
          </button>
        )}
        <button type="button" className={dialog.close} aria-label={labels.askClose} onClick={onClose} />
      </form>

      {last ? (
        // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Enter on a link is a click
        <section
          ref={log}
          className={styles.log}
          aria-label={labels.askConversation}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard has to scroll it
          tabIndex={0}
          onClick={onLogClick}
        >
          {turns.map((turn, at) => (
            <TurnView
              key={at}
              turn={turn}
              onRetry={turn === last ? thenFocusField(conversation.retry) : undefined}
            />
          ))}
        </section>
      ) : (
        <p className={dialog.notice}>{labels.askHint}</p>
      )}
      <output className={offScreen}>{last?.status === 'done' && labels.askAnswered}</output>

      <div className={dialog.footer}>
        <span>{isGenerated ? labels.askDisclaimer : labels.askQuotedNotice}</span>
        {last && (
          <button
            type="button"
            className={`${textButton} ${styles.startAgain}`}
            onClick={thenFocusField(conversation.clear)}
          >
            {labels.askNew}
          </button>
        )}
      </div>
    </>
  );
}
