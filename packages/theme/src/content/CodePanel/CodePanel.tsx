import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { block } from '../flow.css.ts';
import * as styles from './CodePanel.css.ts';

export interface CodePanelProps {
  /** Shown in a strip above the code. */
  title?: ReactNode;
  /** One more class name, for your own CSS. */
  className?: string;
  /** A `CodeBlock`, or `Tabs` with one in each tab. */
  children?: ReactNode;
}

/** Shows code on a dark background in both colour modes. Long lines scroll, and fade at the edge. */
export function CodePanel({ title, className, children }: CodePanelProps) {
  return (
    <div className={clsx(styles.panel, block, className)} data-theme="dark">
      {title && <div className={styles.title}>{title}</div>}
      {children}
    </div>
  );
}
