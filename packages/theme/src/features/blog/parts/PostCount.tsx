import { formatLabel } from '../../../model/index.ts';
import { offScreen } from '../../../primitives/shared.css.ts';
import { useBlogLabels } from '../context.ts';
import * as styles from './PostCount.css.ts';

/** A bare number, which a screen reader hears as a number of posts. */
export function PostCount({ count }: { count: number }) {
  const text = formatLabel(useBlogLabels().postCount, { count });
  return (
    <span className={styles.count}>
      <span title={text} aria-hidden>
        {count}
      </span>
      <span className={offScreen}>{text}</span>
    </span>
  );
}
