import { clsx } from 'clsx';
import { useLabels } from '../provider/context.ts';
import { offScreen } from './shared.css.ts';
import * as styles from './Spinner.css.ts';

export interface SpinnerProps {
  /** What a screen reader says. “Loading…” by default. */
  label?: string;
  /** `small` stands in a line of text, `large` in an empty area. */
  size?: 'small' | 'large';
  /** One more class name, for your own CSS. */
  className?: string;
}

/** Shows that something is on its way. */
export function Spinner({ label, size = 'small', className }: SpinnerProps) {
  const labels = useLabels();
  return (
    <output className={clsx(styles.spinner, className)} data-size={size}>
      <span className={offScreen}>{label ?? labels.loading}</span>
    </output>
  );
}
