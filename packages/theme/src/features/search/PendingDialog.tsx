import { useEffect, useRef } from 'react';
import { Spinner } from '../../primitives/Spinner.tsx';
import { useEnvironment } from '../../provider/context.ts';
import type { SearchModalProps } from '../../provider/search.ts';
import * as styles from './dialog.css.ts';
import { SearchFailure } from './SearchFailure.tsx';

interface PendingDialogProps extends SearchModalProps {
  error?: Error;
  onRetry: () => void;
  onComposing: (isComposing: boolean) => void;
}

/** Stands in while the dialog's code loads. Its field is real, so no key is lost and a phone shows its keyboard. */
export function PendingDialog({
  session,
  error,
  onChange,
  onClose,
  onRetry,
  onComposing,
}: PendingDialogProps) {
  const { site, labels } = useEnvironment();
  const dialog = useRef<HTMLDialogElement>(null);
  const isAsking = session.mode === 'ask';
  const name = isAsking ? labels.askAi : labels.searchDocumentation;
  useEffect(() => dialog.current?.showModal(), []);
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- a click on the backdrop; the keyboard has Escape
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label={name}
      aria-busy={!error}
      data-beside={isAsking && !site.search?.algolia?.askAi ? '' : undefined}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div className={styles.header} data-mode={session.mode}>
        <input
          className={styles.field}
          aria-label={name}
          placeholder={
            isAsking ? labels.askPlaceholder : (site.search?.placeholder ?? labels.searchPlaceholder)
          }
          value={session.text}
          onChange={({ target }) => onChange({ text: target.value, submitted: false })}
          onKeyDown={({ key }) => key === 'Enter' && onChange({ submitted: true })}
          onCompositionStart={() => onComposing(true)}
          onCompositionEnd={() => setTimeout(onComposing, 0, false)}
        />
        <button type="button" className={styles.close} aria-label={labels.searchClose} onClick={onClose} />
      </div>
      {error ? (
        <SearchFailure onRetry={onRetry} />
      ) : (
        <div className={styles.notice}>
          <Spinner size="large" />
        </div>
      )}
    </dialog>
  );
}
