import { clsx } from 'clsx';
import ArrowLeft from 'lucide-react/icons/arrow-left';
import ArrowRight from 'lucide-react/icons/arrow-right';
import type { PageLink } from '../../model/index.ts';
import { Link } from '../../primitives/Link.tsx';
import { directional } from '../../primitives/shared.css.ts';
import { useLabels } from '../../provider/context.ts';
import * as styles from './Pagination.css.ts';

export interface PaginationProps {
  /** The name and link of the page before. The first page has none. */
  previous?: PageLink;
  /** The name and link of the page after. The last page has none. */
  next?: PageLink;
  /** One more class name, for your own CSS. */
  className?: string;
}

/** The pages before and after this one. */
export function Pagination({ previous, next, className }: PaginationProps) {
  const labels = useLabels();
  if (!previous && !next) return null;
  const icon = { className: directional, size: 14, strokeWidth: 1.75 };
  return (
    <nav className={clsx('lectern-pagination', styles.pagination, className)} aria-label={labels.pagination}>
      {previous && (
        <Link className={styles.card} href={previous.href} rel="prev">
          <span className={styles.direction}>
            <ArrowLeft {...icon} />
            {labels.previousPage}
          </span>
          {previous.label}
        </Link>
      )}
      {next && (
        <Link className={styles.card} href={next.href} rel="next">
          <span className={styles.direction}>
            {labels.nextPage}
            <ArrowRight {...icon} />
          </span>
          {next.label}
        </Link>
      )}
    </nav>
  );
}
