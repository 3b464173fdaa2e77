import { Children, Fragment, type ReactNode } from 'react';
import { useIsApple } from '../../provider/useIsApple.ts';
import * as styles from './Kbd.css.ts';

export interface KbdProps {
  /** A key, or several joined by `+`. `Mod` is Cmd on Apple's devices and Ctrl elsewhere. */
  children?: ReactNode;
}

/** A plus sign at the start, or after another, is the key of that name. */
const BETWEEN_KEYS = /(?<=[^+\s])\s*\+\s*(?=.)/;

/** A key or a shortcut. */
export function Kbd({ children }: KbdProps) {
  const isApple = useIsApple();
  const parts = Children.toArray(children);
  const keys = parts.every((part) => typeof part === 'string')
    ? parts.join('').trim().split(BETWEEN_KEYS)
    : [children];
  return (
    <kbd className={styles.keys} dir="ltr">
      {keys.map((key, index) => (
        <Fragment key={index}>
          {index > 0 && '+'}
          <kbd>{key === 'Mod' ? (isApple ? 'Cmd' : 'Ctrl') : key}</kbd>
        </Fragment>
      ))}
    </kbd>
  );
}
