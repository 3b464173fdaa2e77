import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useLabels } from '../../provider/context.ts';
import * as styles from './Heading.css.ts';

export interface HeadingProps extends ComponentProps<'h2'> {
  /** 2 for an `h2`, and so on. */
  level: 1 | 2 | 3 | 4 | 5 | 6;
  /** The anchor. Without one, the heading offers no link. */
  id?: string;
  /** The words of the heading. */
  children?: ReactNode;
}

/** A heading with a link to itself. */
export function Heading({ level, id, className, children, ...props }: HeadingProps) {
  const labels = useLabels();
  const textId = useId();
  const Tag = `h${level}` as const;
  if (!id)
    return (
      <Tag {...props} className={className}>
        {children}
      </Tag>
    );

  // Named by its text alone, so that a list of headings does not repeat the link's label.
  return (
    <Tag {...props} id={id} className={clsx(styles.heading, className)} aria-labelledby={textId}>
      <span id={textId}>{children}</span>
      <a className={styles.anchor} href={`#${encodeURIComponent(id)}`} aria-label={labels.headingAnchor} />
    </Tag>
  );
}
