import { useLabels } from '../provider/context.ts';
import { Button } from './Button.tsx';
import * as styles from './LoadFailure.css.ts';

export interface LoadFailureProps {
  /** Its message is shown below, for whoever has to find the cause. */
  error: Error;
  /** Called when the reader presses Retry. */
  onRetry: () => void;
}

/** Says that something did not load and why, and offers to try again. */
export function LoadFailure({ error, onRetry }: LoadFailureProps) {
  const labels = useLabels();
  return (
    <div className={styles.failure} role="alert">
      <div className={styles.title}>{labels.loadFailed}</div>
      <div>{labels.loadFailedHint}</div>
      <Button className={styles.retry} variant="outlined" onClick={() => onRetry()}>
        {labels.retry}
      </Button>
      <small dir="auto">{error.message}</small>
    </div>
  );
}
