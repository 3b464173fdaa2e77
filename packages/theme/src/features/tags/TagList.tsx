import { clsx } from 'clsx';
import type { PageLink } from '../../model/index.ts';
import { Link } from '../../primitives/Link.tsx';
import { useLabels } from '../../provider/context.ts';
import * as styles from './TagList.css.ts';

export interface TagListProps {
  /** Each tag's name and page and, if it is to be shown, how many pages have it. */
  tags: (PageLink & { count?: number })[];
}

/** Tags, each a link to the pages that have it. */
export function TagList({ tags }: TagListProps) {
  const labels = useLabels();
  if (tags.length === 0) return null;
  return (
    <ul className={clsx('lectern-tags', styles.list)} aria-label={labels.tagsTitle}>
      {tags.map(({ label, href, count }) => (
        <li key={href}>
          <Link className={styles.tag} href={href}>
            {label}
            {count !== undefined && <span className={styles.count}>{count}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
