import { Badge, type BadgeProps } from '@lectern/theme';
import { clsx } from 'clsx';
import * as styles from './MethodBadge.css.ts';

const TONES = new Map<string, BadgeProps['tone']>([
  ['GET', 'success'],
  ['POST', 'accent'],
  ['PUT', 'warning'],
  ['PATCH', 'special'],
  ['DELETE', 'danger'],
]);

export interface MethodBadgeProps extends Pick<BadgeProps, 'className'> {
  /** An HTTP method, in either case. */
  method: string;
}

/** An HTTP method, in its colour. */
export function MethodBadge({ method, className }: MethodBadgeProps) {
  return (
    <Badge tone={TONES.get(method.toUpperCase())} className={clsx(styles.method, className)}>
      {method.toUpperCase()}
    </Badge>
  );
}
