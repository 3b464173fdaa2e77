import { useLabels } from '../provider/context.ts';
import * as styles from './ProgressBar.css.ts';
import { useIsSlow } from './useIsSlow.ts';

export interface ProgressBarProps {
  /** Whether a page is loading. The bar appears once this has been true for 200 ms. */
  active: boolean;
}

/** A thin bar along the top of the window, for a navigation that takes a while. */
export function ProgressBar({ active }: ProgressBarProps) {
  const labels = useLabels();
  const isSlow = useIsSlow(active);
  // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- each browser draws an endless <progress> its own way
  return isSlow && <div className={styles.bar} role="progressbar" aria-label={labels.pageLoading} />;
}
