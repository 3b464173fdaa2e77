import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { block } from '../flow.css.ts';
import * as styles from './Card.css.ts';

export type CardsProps = ComponentProps<'div'>;

/** A grid of `Card`s, with as many columns as fit. */
export function Cards({ className, ...props }: CardsProps) {
  return <div {...props} className={clsx(styles.cards, block, className)} />;
}
