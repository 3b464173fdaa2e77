import { clsx } from 'clsx';
import { PageHeader } from '../features/doc/PageHeader.tsx';
import { MAIN_ID } from '../model/index.ts';
import { Button } from '../primitives/Button.tsx';
import * as styles from './plainPages.css.ts';

interface ErrorNoticeProps {
  title: string;
  lead?: string;
  error: Error;
  action: string;
  onAction: () => void;
}

/** Stands in for a page that cannot be shown. */
export function ErrorNotice({ title, lead, error, action, onAction }: ErrorNoticeProps) {
  function act() {
    // If it works, the button goes, and would take the focus with it.
    document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
    onAction();
  }
  return (
    <div className={clsx('lectern-error-page', styles.column, styles.notice)} role="alert">
      <PageHeader title={title} lead={lead} />
      <pre className={styles.errorText} dir="auto">
        {error.message}
      </pre>
      <Button onClick={act}>{action}</Button>
    </div>
  );
}
