import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import * as styles from './Button.css.ts';
import { Link } from './Link.tsx';

interface LinkButtonProps extends ComponentProps<'a'> {
  /** Makes the button a link. */
  href: string;
}

interface ActionButtonProps extends ComponentProps<'button'> {
  href?: undefined;
}

export type ButtonProps = (LinkButtonProps | ActionButtonProps) & {
  /** Keep `filled` for the one main action in view. */
  variant?: 'filled' | 'outlined';
};

/** A button or, given `href`, a link that looks like one. */
export function Button({ variant = 'filled', className, ...props }: ButtonProps) {
  const look = { className: clsx(styles.button, className), 'data-variant': variant };
  return props.href === undefined ? (
    <button type="button" {...props} {...look} />
  ) : (
    <Link {...props} {...look} />
  );
}
