import { Badge, type BadgeProps } from '@lectern/theme';
import * as styles from './MethodBadge.css.ts';
import { methodTone } from '../model/methods.ts';

export interface MethodBadgeProps extends Pick<BadgeProps, 'className'> {
  /** An HTTP method, in either case. */
  method: string;
}

/** An HTTP method, in its colour. */
export function MethodBadge({ method, className = '' }: MethodBadgeProps) {
  return (
    <Badge tone={methodTone(method)} className={`${styles.method} ${className}`.trim()}>
      {method.toUpperCase()}
    </Badge>
  );
}
