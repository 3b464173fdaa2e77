import { formatLabel } from '../../../model/index.ts';
import { Badge } from '../../../primitives/Badge.tsx';
import { useBlogLabels } from '../context.ts';
import type { BlogPostSummary } from '../model/index.ts';
import * as styles from './Dateline.css.ts';

type DatelineProps = Pick<BlogPostSummary, 'date' | 'readingTime' | 'status'>;

/** When a post was published, and how long it takes to read. */
export function Dateline({ date, readingTime, status }: DatelineProps) {
  const labels = useBlogLabels();
  return (
    <p className={styles.dateline}>
      <time dateTime={date.iso} dir="auto">
        {date.text}
      </time>{' '}
      {readingTime !== undefined && (
        <bdi className={styles.readingTime}>{formatLabel(labels.readingTime, { minutes: readingTime })}</bdi>
      )}{' '}
      {status && <Badge tone={status === 'draft' ? 'warning' : 'neutral'}>{labels[status]}</Badge>}
    </p>
  );
}
