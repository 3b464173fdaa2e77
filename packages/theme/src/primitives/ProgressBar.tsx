import { useEffect, useState } from 'react';
import { useLabels } from '../provider/context.ts';
import * as styles from './ProgressBar.css.ts';

/** A wait shorter than this, in ms, feels like none, and a bar would only flicker. */
const DELAY = 200;

export interface ProgressBarProps {
  /** Whether a page is loading. The bar appears once this has been true for 200 ms. */
  active: boolean;
}

function DelayedBar() {
  const labels = useLabels();
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsDue(true), DELAY);
    return () => clearTimeout(timer);
  }, []);
  // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- each browser draws an endless <progress> its own way
  return isDue && <div className={styles.bar} role="progressbar" aria-label={labels.pageLoading} />;
}

/** A thin bar along the top of the window, for a navigation that takes a while. */
export function ProgressBar({ active }: ProgressBarProps) {
  return active && <DelayedBar />;
}
