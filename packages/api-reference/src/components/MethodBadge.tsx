import { Badge, type BadgeProps } from '@lectern/theme';
import { clsx } from 'clsx';
import { methodTone } from '../model/methodTone.ts';
import * as styles from './MethodBadge.css.ts';

export interface MethodBadgeProps extends Pick<BadgeProps, 'className'> {
  /** An HTTP method, in either case. */
  method: string;
}

/** An HTTP method, in its colour. */
export function MethodBadge({ method, className }: MethodBadgeProps) {
  return (
    <Badge tone={methodTone(method)} className={clsx(styles.method, className)}>
      {method.toUpperCase()}
    </Badge>
  );
}
