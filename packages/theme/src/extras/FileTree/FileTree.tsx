import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { block } from '../../content/flow.css.ts';
import * as styles from './FileTree.css.ts';

export type FileTreeProps = ComponentProps<'ul'>;

/** Files and folders, as `FileTreeItem` elements. Folders open and close without JavaScript. */
export function FileTree({ className, ...props }: FileTreeProps) {
  return <ul {...props} className={clsx(styles.tree, block, className)} dir="ltr" />;
}
