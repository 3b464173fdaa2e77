import { clsx } from 'clsx';
import type { ComponentProps, MouseEventHandler, ReactNode } from 'react';
import * as styles from './Button.css.ts';
import { Link } from './Link.tsx';

interface LinkButtonProps extends ComponentProps<'a'> {
  /** Makes the button a link. */
  href: string;
}

interface ActionButtonProps extends ComponentProps<'button'> {
  href?: undefined;
  /** Greys the button out, so that it cannot be pressed. A link has no such state. */
  disabled?: boolean;
  /** Called when it is pressed. */
  onClick?: MouseEventHandler<HTMLButtonElement>;
}

export type ButtonProps = (LinkButtonProps | ActionButtonProps) & {
  /** Keep `filled` for the one main action in view. */
  variant?: 'filled' | 'outlined';
  /** A verb and its object, such as “Create an app”. An icon may come first. */
  children?: ReactNode;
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
