import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from '../../primitives/Link.tsx';
import { childrenOf } from '../childrenOf.ts';
import { block, flow } from '../flow.css.ts';
import * as styles from './Card.css.ts';

export interface CardProps {
  /** A few words, which are also the link's name. */
  title: ReactNode;
  /** Makes the whole card a link. */
  href?: string;
  /** Drawn 20px wide, before the title. */
  icon?: ReactNode;
  className?: string;
  /** A description of about two lines. */
  children?: ReactNode;
}

/** A signpost to another page. */
export function Card({ title, href, icon, className, children }: CardProps) {
  return (
    <div className={clsx(styles.card, block, className)}>
      <div className={styles.header}>
        {icon && (
          <span className={styles.icon} aria-hidden>
            {icon}
          </span>
        )}
        {href ? (
          <Link className={styles.title} href={href}>
            {title}
          </Link>
        ) : (
          <span className={styles.title}>{title}</span>
        )}
      </div>
      {childrenOf(children).length > 0 && <div className={clsx(styles.body, flow)}>{children}</div>}
    </div>
  );
}
