import { clsx } from 'clsx';
import { isValidElement, type ComponentProps, type ReactNode } from 'react';
import { useLabels } from '../../provider/context.ts';
import { childrenOf } from '../childrenOf.ts';
import { block } from '../flow.css.ts';
import * as styles from './Details.css.ts';

export interface DetailsProps extends ComponentProps<'details'> {
  /** The line that is always shown. A `<summary>` among the children does as well. */
  summary?: ReactNode;
  /** Starts open. */
  open?: boolean;
  /** The content that is folded away. */
  children?: ReactNode;
}

const isSummary = (node: ReactNode) => isValidElement(node) && node.type === 'summary';

/** Content that stays folded until it is wanted. It works without JavaScript. */
export function Details({ summary, className, children, ...props }: DetailsProps) {
  const labels = useLabels();
  const hasOwnSummary = isSummary(summary) || childrenOf(children).some(isSummary);
  return (
    // The reader, or the browser on its way to an anchor, may open it before hydration.
    <details {...props} className={clsx(styles.details, block, className)} suppressHydrationWarning>
      {hasOwnSummary ? summary : <summary>{summary ?? labels.details}</summary>}
      {children}
    </details>
  );
}
