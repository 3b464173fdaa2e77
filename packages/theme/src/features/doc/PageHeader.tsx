import { clsx } from 'clsx';
import * as styles from './PageHeader.css.ts';

export interface PageHeaderProps {
  title: string;
  /** The anchor of the title. */
  titleId?: string;
  /** A sentence or two under the title. */
  lead?: string;
}

/** A page's `h1` and lead. */
export function PageHeader({ title, titleId, lead }: PageHeaderProps) {
  return (
    <header className={clsx('lectern-page-header', styles.header)}>
      <h1 id={titleId} className={styles.title}>
        {title}
      </h1>
      {lead && <p className={styles.lead}>{lead}</p>}
    </header>
  );
}
