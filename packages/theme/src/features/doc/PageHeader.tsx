import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import * as styles from './PageHeader.css.ts';

export interface PageHeaderProps {
  /** The page's name. */
  title: string;
  /** The anchor of the title. */
  titleId?: string;
  /** A mark before the title, such as a framework's. */
  icon?: ReactNode;
  /** A sentence or two under the title. */
  lead?: string;
  /** Shown in place of `title`, for one that holds a link or an image. */
  children?: ReactNode;
}

/** A page's `h1` and lead. */
export function PageHeader({ title, titleId, icon, lead, children }: PageHeaderProps) {
  return (
    <header className={clsx('lectern-page-header', styles.header)}>
      <h1 id={titleId} className={styles.title}>
        {icon && <span className={styles.icon}>{icon}</span>}
        {children ?? title}
      </h1>
      {lead && <p className={styles.lead}>{lead}</p>}
    </header>
  );
}
