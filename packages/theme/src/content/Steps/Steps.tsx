import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { block } from '../flow.css.ts';
import * as styles from './Steps.css.ts';

export interface StepsProps extends ComponentProps<'div'> {
  /** One numbered list. Each item is a step. */
  children?: ReactNode;
}

/** Draws the numbered list inside it as a procedure. A step may hold any content. */
export function Steps({ className, ...props }: StepsProps) {
  return <div {...props} className={clsx(styles.steps, block, className)} />;
}
