import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { block } from '../../content/flow.css.ts';
import * as styles from './FileTree.css.ts';

export interface FileTreeProps extends ComponentProps<'ul'> {
  /** The `FileTreeItem` elements. */
  children?: ReactNode;
}

/** Files and folders, as `FileTreeItem` elements. Folders open and close without JavaScript. */
export function FileTree({ className, ...props }: FileTreeProps) {
  return <ul {...props} className={clsx(styles.tree, block, className)} dir="ltr" />;
}
