import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from '../../primitives/Link.tsx';
import { tile } from '../../primitives/tile.css.ts';
import { childrenOf } from '../childrenOf.ts';
import { block, flow } from '../flow.css.ts';
import * as styles from './Card.css.ts';

export interface CardProps {
  /** A few words, which are also the link's name. */
  title: ReactNode;
  /** Makes the whole card a link. */
  href?: string;
  /** Drawn on a tinted tile before the title. In a grid of cards with no descriptions, it is larger and above it. */
  icon?: ReactNode;
  /** An anchor, so that a link can lead to the card. */
  id?: string;
  /** One more class name, for your own CSS. */
  className?: string;
  /** A description of about two lines. */
  children?: ReactNode;
}

/** A signpost to another page. */
export function Card({ title, href, icon, id, className, children }: CardProps) {
  return (
    <div id={id} className={clsx(styles.card, block, className)}>
      <div className={styles.header}>
        {icon && (
          <span className={clsx(styles.icon, tile)} aria-hidden>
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
