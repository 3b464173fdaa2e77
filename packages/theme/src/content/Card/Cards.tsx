import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { block } from '../flow.css.ts';
import * as styles from './Card.css.ts';

export interface CardsProps extends ComponentProps<'div'> {
  /** The `Card` elements. */
  children?: ReactNode;
}

/** A grid of `Card`s, with as many columns as fit. */
export function Cards({ className, ...props }: CardsProps) {
  return <div {...props} className={clsx(styles.cards, block, className)} />;
}
