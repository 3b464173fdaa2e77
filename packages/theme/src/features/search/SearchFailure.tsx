import { Button } from '../../primitives/Button.tsx';
import { useLabels } from '../../provider/context.ts';
import * as styles from './dialog.css.ts';

export function SearchFailure({ onRetry }: { onRetry: () => void }) {
  const labels = useLabels();
  return (
    <div className={styles.notice} role="alert" data-state="failed">
      <p className={styles.noticeTitle}>{labels.searchFailed}</p>
      <p>{labels.searchFailedHelp}</p>
      <Button
        variant="outlined"
        onClick={({ currentTarget }) => {
          // The button is about to go, and would take the focus with it.
          currentTarget.closest('dialog, [role="dialog"], main')?.querySelector('input')?.focus();
          onRetry();
        }}
      >
        {labels.retry}
      </Button>
    </div>
  );
}
