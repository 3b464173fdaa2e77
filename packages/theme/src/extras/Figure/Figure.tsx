import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { block } from '../../content/flow.css.ts';
import { Zoom } from '../Zoom/Zoom.tsx';
import * as styles from './Figure.css.ts';

export interface FigureProps extends ComponentProps<'figure'> {
  /** Shown under the frame. */
  caption?: ReactNode;
  /** Whether the reader can enlarge the picture. */
  zoom?: boolean;
  /** An image, a diagram or your own markup. */
  children?: ReactNode;
}

/** A picture or a diagram in a frame that spans the column, with a caption. */
export function Figure({ caption, zoom = true, className, children, ...props }: FigureProps) {
  return (
    <figure {...props} className={clsx(styles.figure, block, className)}>
      <div className={styles.frame}>{zoom ? <Zoom>{children}</Zoom> : children}</div>
      {caption && <figcaption className={styles.caption}>{caption}</figcaption>}
    </figure>
  );
}
