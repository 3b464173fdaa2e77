import { clsx } from 'clsx';
import { formatLabel, type PageUpdate } from '../../model/index.ts';
import { useLabels } from '../../provider/context.ts';
import * as styles from './LastUpdated.css.ts';

export type LastUpdatedProps = PageUpdate;

/** Says when a page last changed, who changed it, or both. */
export function LastUpdated({ date, author }: LastUpdatedProps) {
  const labels = useLabels();
  if (!date && !author) return null;
  const label = date ? (author ? labels.lastUpdatedOnBy : labels.lastUpdatedOn) : labels.lastUpdatedBy;
  const [before, after] = label.split('{date}').map((part) => formatLabel(part, { author: author ?? '' }));
  return (
    <p className={clsx('lectern-last-updated', styles.note)}>
      {before}
      {date && <time dateTime={date.iso}>{date.text}</time>}
      {after}
    </p>
  );
}
