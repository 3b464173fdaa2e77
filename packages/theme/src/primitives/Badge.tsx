import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import * as styles from './Badge.css.ts';

export interface BadgeProps extends ComponentProps<'span'> {
  /** What the colour means. */
  tone?: 'neutral' | 'accent' | 'info' | 'success' | 'warning' | 'danger' | 'special';
  /** One or two words. */
  children?: ReactNode;
}

/** A word or two of status, such as "Beta", beside a heading or in a sentence. */
export function Badge({ tone = 'neutral', className, ...props }: BadgeProps) {
  return <span {...props} className={clsx(styles.badge, className)} data-tone={tone} />;
}
