import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import * as styles from './EmptyState.css.ts';
import { tile } from './tile.css.ts';

export interface EmptyStateProps {
  /** About 20px wide. It is drawn on a tinted tile. */
  icon: ReactNode;
  /** A few words that say what is missing. */
  title: string;
  /** One more class name, for your own CSS. */
  className?: string;
  /** A sentence that says why, or what to do. */
  children?: ReactNode;
}

/** Stands in for a list that has nothing in it. */
export function EmptyState({ icon, title, className, children }: EmptyStateProps) {
  return (
    <div className={clsx(styles.empty, className)}>
      <span className={tile} aria-hidden>
        {icon}
      </span>
      <h2 className={styles.title}>{title}</h2>
      {children && <p className={styles.text}>{children}</p>}
    </div>
  );
}
