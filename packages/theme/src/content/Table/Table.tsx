import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useLabels } from '../../provider/context.ts';
import { edgeFade } from '../edgeFade.css.ts';
import { block } from '../flow.css.ts';
import { tabStopWhileScrollable } from '../tabStopWhileScrollable.ts';
import * as styles from './Table.css.ts';

export interface TableProps extends ComponentProps<'table'> {
  /** The caption, head and rows, as in HTML. */
  children?: ReactNode;
}

/** A table that scrolls sideways, by keyboard too, when it is wider than its column. */
export function Table(props: TableProps) {
  const labels = useLabels();
  return (
    <div
      ref={tabStopWhileScrollable}
      className={clsx(styles.table, edgeFade, block)}
      // Not a landmark: a page of tables would bury the real ones.
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls
      role="group"
      aria-label={props['aria-label'] ?? labels.table}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard has to scroll it
      tabIndex={0}
    >
      <table {...props} />
    </div>
  );
}
